/* Columns that are borrowed from another store. */
#include "store/store.h"
#include "support/fixture.h"

enum { FIRST_DOUBT = 100 };
enum { PLAIN_ROW, ESTIMATED_ROW, RANGED_ROW };

static struct column *column_of_new_store(struct fixture *fixture)
{
    struct store *store = arena_alloc(&fixture->arena, sizeof *store);
    assert_non_null(store);
    store->arena = &fixture->arena;
    struct column *column = store_add_column(store, (struct column_form){.doubt = FIRST_DOUBT});
    assert_non_null(column);
    return column;
}

static void a_write_to_a_borrowed_column_spares_the_lender(void **state)
{
    struct column *lender = column_of_new_store(*state);
    struct column *borrower = column_of_new_store(*state);
    column_set(lender, 0, 5);
    column_set(lender, 1, 6);
    column_borrow(borrower, lender);
    column_set(borrower, 0, 7);
    assert_int_equal(column_word(lender, 0), 5);
    assert_int_equal(column_word(borrower, 0), 7);
    assert_int_equal(column_word(borrower, 1), 6);
}

static void a_borrowed_column_keeps_its_doubts(void **state)
{
    struct column *lender = column_of_new_store(*state);
    struct column *borrower = column_of_new_store(*state);
    column_set(lender, PLAIN_ROW, 5);
    column_put(lender, ESTIMATED_ROW, value_resting_on(value_number(6), FIRST_DOUBT + ESTIMATED_ROW));
    column_put(lender, RANGED_ROW, value_range(2, 4, FIRST_DOUBT + RANGED_ROW));
    column_borrow(borrower, lender);

    assert_true(column_has_doubts(borrower));
    assert_int_equal(borrower->changes, lender->changes);
    assert_int_equal(column_word(borrower, PLAIN_ROW), 5);
    assert_int_equal(column_value(borrower, ESTIMATED_ROW).estimate, FIRST_DOUBT + ESTIMATED_ROW);
    struct value range = column_value(borrower, RANGED_ROW);
    assert_int_equal(range.least.numerator, 2);
    assert_int_equal(range.most.numerator, 4);
    assert_int_equal(range.missing, FIRST_DOUBT + RANGED_ROW);

    column_set(borrower, ESTIMATED_ROW, 6);
    column_set(borrower, RANGED_ROW, 3);
    assert_false(column_has_doubts(borrower));
    assert_int_equal(column_value(lender, RANGED_ROW).most.numerator, 4);
}

static const struct CMUnitTest tests[] = {
    TEST(a_write_to_a_borrowed_column_spares_the_lender),
    TEST(a_borrowed_column_keeps_its_doubts),
};

const struct topic store_topic = {"store", tests, COUNT_OF(tests)};
