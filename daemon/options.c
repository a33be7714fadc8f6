#include "daemon/options.h"

#include "daemon/allowance.h"
#include "daemon/http/address.h"
#include "daemon/http/cors.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_THREADS = 1024,
    MOST_DEFAULT_WORKERS = 4, /* about as many of the largest heaps as the default memory holds */
    MOST_CONNECTIONS = 1000000,
    SHORTEST_URL = 1024,
    LONGEST_URL = 16 << 20,
    LONGEST_NAME = 48
};

#define LONGEST_SECONDS (INT64_C(10) * 365 * 24 * 60 * 60)

typedef enum Kind { KIND_TEXT, KIND_SWITCH, KIND_NUMBER, KIND_BYTES } Kind;

typedef struct Flag {
    const char *name, *placeholder;
    size_t offset; /* in Options */
    Kind kind;
    int64_t least, most;
    const char *help;
} Flag;

#define TEXT(placeholder, field) placeholder, offsetof(Options, field), KIND_TEXT, 0, 0
#define SWITCH(field) "on|off", offsetof(Options, field), KIND_SWITCH, 0, 0
#define NUMBER(field, least, most) "N", offsetof(Options, field), KIND_NUMBER, least, most
#define SECONDS_FROM(field, least) "SECONDS", offsetof(Options, field), KIND_NUMBER, least, LONGEST_SECONDS
#define SECONDS(field) SECONDS_FROM(field, 1)
#define BYTES_WITHIN(field, least, most) "BYTES", offsetof(Options, field), KIND_BYTES, least, most
#define BYTES(field) BYTES_WITHIN(field, 1, LARGEST_SETTING)

static const Flag flags[] = {
    {"listen", TEXT("HOST:PORT", listen), "address to serve; :PORT is all of them, and port 0 a free one"},
    {"base-path", TEXT("/PREFIX", api.base_path), "comes before the path of every route"},
    {"cors-origin", TEXT("ORIGINS", cors_origin), "pages that may call the API: *, none, or a list with commas"},
    {"client-header", TEXT("NAME", client_header), "header in which a proxy gives the client's address"},
    {"access-log", SWITCH(access_log), "a line for each request on stdout"},
    {"default-python", TEXT("NAME", api.default_python), "profile of a request that names none"},
    {"store", TEXT("STORE", store), "for sessions: memory, sqlite:PATH or redis://HOST:PORT"},
    {"threads", NUMBER(threads, 1, MOST_THREADS), "threads for HTTP and short queries"},
    {"workers", NUMBER(workers, 1, MOST_THREADS), "threads for long queries"},
    {"max-queue", NUMBER(queue, 0, LARGEST_SETTING), "long queries that wait for a worker"},
    {"max-connections", NUMBER(connections, 1, MOST_CONNECTIONS), "connections at one time"},
    {"max-per-address", NUMBER(client_connections, 0, MOST_CONNECTIONS), "connections from one address; 0 is no limit"},
    {"max-client-time", SECONDS(client_seconds), "for a client to send a request, and to read a reply"},
    {"max-stop-time", SECONDS_FROM(stop_seconds, 0), "for requests in flight after SIGTERM"},
    {"max-transit", BYTES(transit_bytes), "all request bodies and unread replies together"},
    {"max-url", BYTES_WITHIN(api.url_bytes, SHORTEST_URL, LONGEST_URL), "path and query string of a request"},
    {"max-body", BYTES(api.body_bytes), "body of a request"},
    {"max-source", BYTES(api.source_bytes), "Python source in a request"},
    {"max-nesting", NUMBER(api.nesting, 1, DEEPEST_NESTING), "depth of brackets and blocks in source"},
    {"max-steps", NUMBER(api.steps, 1, LARGEST_SETTING), "work in a request"},
    {"max-cpu-time", SECONDS_FROM(api.cpu_seconds, 0), "a backstop for --max-steps; 0 is 30, or more with more steps"},
    {"max-replay-steps", NUMBER(api.replay_steps, 1, LARGEST_SETTING), "work in replaying one input of a session"},
    {"max-memory", BYTES(api.heap_bytes), "host memory of one heap"},
    {"max-total-memory", BYTES(api.total_bytes), "host memory of all heaps, and of answers being built"},
    {"max-output", BYTES(api.output_bytes), "output of a request"},
    {"max-answer", BYTES(api.answer_bytes), "names, messages and other text of the program in an answer"},
    {"max-events", NUMBER(api.events, 1, LARGEST_SETTING), "events, and steps, in a trace"},
    {"max-objects", NUMBER(api.objects, 1, LARGEST_SETTING), "objects in a snapshot of a heap"},
    {"max-count", NUMBER(api.count, 1, LARGEST_COUNT), "n of /growth and count of /estimate"},
    {"max-sessions", NUMBER(api.sessions, 0, LARGEST_SETTING), "sessions at one time"},
    {"max-history", BYTES(api.history_bytes), "source in one session's history"},
    {"max-store", BYTES(api.store_bytes), "all histories together"},
    {"max-idle-heaps", BYTES(api.idle_heap_bytes), "heaps that sessions keep between requests"},
    {"max-idle", SECONDS(api.idle_seconds), "life of a session after its last input"},
    {"max-unused", SECONDS(api.unused_seconds), "life of a session that has had no input"},
};

enum { FLAG_COUNT = sizeof flags / sizeof *flags, HELP = FLAG_COUNT, VERSION, HEALTH_CHECK, OPTION_COUNT };

/* Each is 1024 times the one before. */
static const char units[] = "KMG";
enum { UNIT_BITS = 10 };

/* A quarter of what the control group allows is left for requests, answers and the store. */
static ApiSettings default_api_settings(void)
{
    ApiSettings settings = api_default_settings;
    int64_t allowed = allowed_memory() / 4 * 3;
    if (allowed < settings.total_bytes)
        settings.total_bytes = allowed;
    return settings;
}

static Options default_options(void)
{
    int64_t processors = allowed_processors();
    return (Options){
        .listen = "127.0.0.1:8080",
        .store = "sqlite",
        .cors_origin = "*",
        .client_header = "",
        .access_log = true,
        .threads = processors,
        .workers = processors < MOST_DEFAULT_WORKERS ? processors : MOST_DEFAULT_WORKERS,
        .queue = 64,
        .connections = 2048,
        .transit_bytes = INT64_C(128) << 20,
        .client_seconds = 30,
        .stop_seconds = 3,
        .api = default_api_settings(),
    };
}

static void *field_of(Options *options, const Flag *flag)
{
    return (char *)options + flag->offset;
}

static void print_value(const Flag *flag, const void *field)
{
    if (flag->kind == KIND_TEXT) {
        printf("%s", *(const char *const *)field);
        return;
    }
    if (flag->kind == KIND_SWITCH) {
        fputs(*(const bool *)field ? "on" : "off", stdout);
        return;
    }
    int64_t number = *(const int64_t *)field;
    size_t power = 0;
    for (; flag->kind == KIND_BYTES && units[power] && number % (1 << UNIT_BITS) == 0; power++)
        number >>= UNIT_BITS;
    printf("%" PRId64, number);
    if (power)
        putchar(units[power - 1]);
}

static void print_help(void)
{
    enum { HELP_COLUMN = 29 };
    puts("Usage: pymemd [OPTION]...\n"
         "Serves a simulation of CPython's memory over HTTP. Defaults are in brackets.\n");
    Options defaults = default_options();
    for (const Flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        int width = printf("  --%s %s", flag->name, flag->placeholder);
        printf("%*s%s [", HELP_COLUMN - width, "", flag->help);
        print_value(flag, field_of(&defaults, flag));
        puts("]");
    }
    puts("  --health-check             ask the daemon that has these options for /healthz, and exit with 0 or 1\n"
         "  --help, --version\n\n"
         "BYTES may end in K, M or G. Each option is also a variable: PYMEMD_MAX_STEPS for --max-steps.");
}

static bool parse_number(const Flag *flag, const char *text, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (errno || !isdigit((unsigned char)*text))
        return false;
    const char *unit = flag->kind == KIND_BYTES && *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit && __builtin_mul_overflow(*number, INT64_C(1) << (UNIT_BITS * (unit - units + 1)), number))
        return false;
    return end[unit != NULL] == '\0' && *number >= flag->least && *number <= flag->most;
}

static bool parse_switch(const char *text, bool *is_on)
{
    *is_on = strcasecmp(text, "on") == 0;
    return *is_on || strcasecmp(text, "off") == 0;
}

/* `prefix` and `name` say where the text came from. */
static void set(Options *options, const Flag *flag, const char *text, const char *prefix, const char *name)
{
    if (flag->kind == KIND_TEXT) {
        *(const char **)field_of(options, flag) = text;
    } else if (flag->kind == KIND_SWITCH) {
        if (parse_switch(text, field_of(options, flag)))
            return;
        fprintf(stderr, "pymemd: %s%s must be on or off, not '%s'\n", prefix, name, text);
        exit(EXIT_USAGE);
    } else if (!parse_number(flag, text, field_of(options, flag))) {
        fprintf(stderr, "pymemd: %s%s must be a whole number from %" PRId64 " to %" PRId64 "%s, not '%s'\n", prefix,
                name, flag->least, flag->most, flag->kind == KIND_BYTES ? ", which may end in K, M or G" : "", text);
        exit(EXIT_USAGE);
    }
}

static void read_variables(Options *options)
{
    for (const Flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        char name[LONGEST_NAME];
        snprintf(name, sizeof name, "PYMEMD_%s", flag->name);
        for (char *letter = name; *letter; letter++)
            *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
        const char *text = getenv(name);
        if (text && *text)
            set(options, flag, text, "", name);
    }
}

static _Noreturn void exit_with_advice(void)
{
    fputs("Try 'pymemd --help'.\n", stderr);
    exit(EXIT_USAGE);
}

static void read_flags(Options *options, int count, char **arguments)
{
    struct option known[OPTION_COUNT + 1] = {
        [HELP] = {"help", no_argument, NULL, HELP},
        [VERSION] = {"version", no_argument, NULL, VERSION},
        [HEALTH_CHECK] = {"health-check", no_argument, NULL, HEALTH_CHECK},
    };
    for (int index = 0; index < FLAG_COUNT; index++)
        known[index] = (struct option){flags[index].name, required_argument, NULL, index};

    for (int found; (found = getopt_long(count, arguments, "", known, NULL)) != -1;) {
        if (found < FLAG_COUNT) {
            set(options, &flags[found], optarg, "--", flags[found].name);
        } else if (found == HEALTH_CHECK) {
            options->health_check = true;
        } else if (found == HELP) {
            print_help();
            exit(EXIT_SUCCESS);
        } else if (found == VERSION) {
            puts("pymemd " PYMEMD_VERSION);
            exit(EXIT_SUCCESS);
        } else {
            exit_with_advice();
        }
    }
    if (optind < count) {
        fprintf(stderr, "pymemd: unexpected argument '%s'\n", arguments[optind]);
        exit_with_advice();
    }
}

/* "docs/py/" and "/docs/py" are the same, and "/" is none. NULL if a URL would have to escape or resolve it. */
static const char *tidy_base_path(const char *given)
{
    static char path[LONGEST_BASE_PATH + 2];
    size_t length = (size_t)snprintf(path, sizeof path, "/%s", given + (*given == '/'));
    if (length > LONGEST_BASE_PATH)
        return NULL;
    while (length && path[length - 1] == '/')
        path[--length] = '\0';
    for (const char *letter = path; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && !strchr("/-._~", *letter))
            return NULL;
    return strstr(path, "//") || strstr(path, "/.") ? NULL : path;
}

static void require(bool is_valid, const char *name, const char *wanted, const char *text)
{
    if (is_valid)
        return;
    fprintf(stderr, "pymemd: --%s must be %s, not '%s'\n", name, wanted, text);
    exit(EXIT_USAGE);
}

static void check_texts(Options *options)
{
    const char *base_path = tidy_base_path(options->api.base_path);
    require(base_path, "base-path", "a short, plain path such as /pymemd", options->api.base_path);
    options->api.base_path = base_path;
    const char *mistake = address_parse(&(Address){0}, options->listen);
    require(!mistake, "listen", "HOST:PORT, such as 127.0.0.1:8080, or :8080 for all addresses", options->listen);
    require(cors_setting_is_valid(options->cors_origin), "cors-origin",
            "*, none, or origins such as https://example.org between commas", options->cors_origin);
}

Options options_read(int count, char **arguments)
{
    Options options = default_options();
    read_variables(&options);
    read_flags(&options, count, arguments);
    check_texts(&options);
    return options;
}
