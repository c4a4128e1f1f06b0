/* Every resource limit. doc/limits.md states them for users. */
#ifndef HEXLINT_BASE_LIMITS_H
#define HEXLINT_BASE_LIMITS_H

enum {
    /* Files */
    LIMIT_FILE_BYTES = 256 << 20,     /* a record, after unpacking */
    LIMIT_WHOLE_FILE_BYTES = 4 << 20, /* a rule set or profile, which is held in memory */
    LIMIT_HELD_ZIP_BYTES = 128 << 20, /* a ZIP archive inside another, or on the standard input */
    LIMIT_LINE_BYTES = 1 << 20,
    LIMIT_SNIFF_BYTES = 64 << 10, /* the format must show within this much text */
    LIMIT_XML_DEPTH = 16,
    LIMIT_XML_ATTRIBUTES = 256,
    LIMIT_ERRORS = 100, /* per game or rule set; reading stops there */
    LIMIT_SCENARIO_DEPTH = 4,
    LIMIT_FOLDER_DEPTH = 64,  /* below a path that is searched for games */
    LIMIT_CONFIG_LINES = 256, /* of all hexlint.conf files that hold for one game */
    LIMIT_JOBS = 256,
    LIMIT_SHARED_RULESETS = 64, /* files that one run keeps compiled; any more are compiled for each game */
    LIMIT_SHEETS = 100,
    LIMIT_SHEET_ROWS = 20000,         /* of all the sheets that are merged, which are held in memory */
    LIMIT_FREE_TEXT_BYTES = 16 << 20, /* a text in a dialect, which is held in memory */
    LIMIT_FREE_LINES = 500000,
    LIMIT_FREE_LINE_BYTES = 16 << 10, /* one of its lines, and a pattern with its parts written out */
    LIMIT_DIALECT_PARTS = 1000,
    LIMIT_TILESETS = 256,
    LIMIT_TILED_TEMPLATES = 1000,
    LIMIT_TILED_CELLS = 32 << 20, /* of all layers of a Tiled map, unpacked */

    /* Records */
    LIMIT_FIELDS = 48, /* of one verb */
    LIMIT_NUMBER = 1000000,
    LIMIT_MAP_SIDE = 1000,
    LIMIT_UNITS = 50000,
    LIMIT_STORE_BYTES = 1 << 30, /* of the state of one game, with what its rules remember */
    LIMIT_THINGS = 2000,         /* of one type, in the games beside the hex game */
    LIMIT_SECTORS = 100,
    LIMIT_DEALT_CHOICES = 1000,   /* strength levels, or periods in which aircraft may enter */
    LIMIT_ASSAULT_EVENTS = 20000, /* of a trench game, which are held in memory */
    LIMIT_CAMPAIGN_DAYS = 3660,
    LIMIT_SKIPPED_DAYS = 300, /* under a year, so that a slip in the year is an error */
    LIMIT_SIDES = 16,
    LIMIT_EFFECTS = 64,      /* of one verb of a hex game */
    LIMIT_EVENT_FIELDS = 64, /* of all its verbs, that no effect uses */
    LIMIT_COMMAND_DEPTH = 16,
    LIMIT_FINDINGS = 100000,
    LIMIT_SKETCHED_FINDINGS = 2000, /* later ones get no map in a text report */
    LIMIT_DRAWN_EVENTS = 10000,     /* in an HTML report; after these, only phases and findings get frames */

    /* Game files */
    LIMIT_GAME_FILE_BYTES = 256 << 10,
    LIMIT_GAMES_BYTES = 256 << 20, /* of memory, for all the different game files of one run */
    LIMIT_TYPES = 128,             /* choices and things; a type's number stays below TYPE_LIST */
    LIMIT_OPTIONS = 64,            /* of one choice; a value has a bit for each */
    LIMIT_ATTRIBUTES = 256,
    LIMIT_TRIGGERS = 64, /* a rule has a bit for each */
    LIMIT_VERBS = 128,

    /* VASSAL */
    LIMIT_BUILD_FILE_BYTES = 64 << 20, /* of a module or extension, which is held in memory */
    LIMIT_BUILD_FILE_PARTS = 1000000,  /* its elements and attributes */
    LIMIT_COMPONENT_DEPTH = 64,        /* in a build file, and of prototypes within prototypes */
    LIMIT_PROTOTYPE_TRAITS = 10000,    /* that one piece inherits */
    LIMIT_PIXELS = 1000000,            /* along a board */
    LIMIT_BOARDS = 256,                /* of one map */
    LIMIT_RESULTS_OF_ATTACK = 100,     /* drags that are put in order among each other */
    LIMIT_PIECES = 1000000,            /* with stacks and decks */

    /* Rule sets */
    LIMIT_LAYERS = 16,
    LIMIT_RULES = 4096, /* and as many remembered values */
    LIMIT_DUTIES = 64,
    LIMIT_PRECEDENCE = 64,   /* rules that come before one, and findings of a line that are compared */
    LIMIT_CHECK_PARTS = 100, /* with its patterns written out */
    LIMIT_PATTERN_DEPTH = 4,
    LIMIT_PARAMETERS = 5,
    LIMIT_LOCALS = 16,            /* parameters, loop names and lets that are in scope at once */
    LIMIT_NESTING = 200,          /* of a condition, with the definitions that it uses */
    LIMIT_RULE_STEPS = 100000000, /* for one rule at one moment */
    LIMIT_RULE_BYTES = 128 << 20, /* of lists, for one rule at one moment */
    LIMIT_MATCH_STEPS = 100000,
    LIMIT_DEFINITIONS = 10000,       /* with settings, tables and remembered values */
    LIMIT_RULESET_BYTES = 96 << 20,  /* of memory, once compiled */
    LIMIT_CONDITION_BYTES = 8 << 20, /* all conditions and messages, with patterns written out */
    LIMIT_MOMENT_STEPS = 100000,     /* what a rule earns each time it is judged, beyond its first LIMIT_RULE_STEPS */
    LIMIT_SUBJECT_STEPS = 20000,     /* and for each subject */
    LIMIT_WHY_CASES = 40,            /* that --why shows with a finding, and as many without */
};

#endif
