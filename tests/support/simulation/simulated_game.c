#include "support/simulation/simulated_game.h"

#include "support/simulation/simulated_play.h"

enum { MOST_SAVES = 40 };

static void play_side(struct simulation *game, struct plot *plot)
{
    log_phase(game, game->side, "movement");
    rally_or_rout(game);
    act_movement(game, plot);
    make_moves(game);
    log_phase(game, !game->side, "defensive");
    fire_at_will(game, !game->side);
    log_phase(game, game->side, "offensive");
    fire_at_will(game, game->side);
    act_fire(game, plot);
    log_phase(game, game->side, "melee");
    fight_melees(game);
    act_melees(game, plot);
}

const char *save_name(struct fixture *fixture, int number)
{
    return format_text(fixture, "Saves/%d.bte", (number + 1) * 17 % (MOST_SAVES + 1));
}

void play_game(struct simulation *game, struct plot *plot, int turns)
{
    for (int number = 0; number < 2 * turns; number++) {
        if (number % 2 == 0)
            log_turn(game);
        play_side(game, plot);
        end_turn_of_side(game);
        write_file(save_name(game->fixture, number), mailed_position(game));
    }
    write_file("true.hexlog", true_log(game));
}
