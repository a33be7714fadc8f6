#include "query/snapshot/survey.h"

enum { STEPS_TO_MEASURE = 20 };

typedef struct Walk {
    Survey *survey;
    Way from; /* all but the link, for the objects that are found next */
    size_t links;
    Map shared; /* the shared objects that were found, since they cannot be marked */
    Map types;  /* from a type to the index of its tally, plus one */
} Walk;

/* NULL if there is no room. */
static Listed *list(Survey *survey, Object *object)
{
    const MapEntry *place = map_find(&survey->places, (uintptr_t)object);
    if (place)
        return survey_listed(survey, (size_t)place->number);
    if (survey_count(survey) == survey->most) {
        survey->truncated = true;
        return NULL;
    }
    map_place(survey->vm->heap, &survey->places, (uintptr_t)object)->number = (int64_t)survey_count(survey);
    Listed *listed = BUFFER_PUSH(&survey->listed, Listed);
    listed->object = object;
    return listed;
}

static void follow_names(Walk *walk, LinkTaker *taker)
{
    const Survey *survey = walk->survey;
    links_of_main(survey->vm, taker, walk);
    for (size_t index = 0; index < BUFFER_COUNT(&survey->frames, Frame *); index++) {
        walk->from.frame = BUFFER_ITEMS(&survey->frames, Frame *)[index];
        links_of_frame(survey->vm, walk->from.frame, taker, walk);
    }
}

static void list_target(void *walk, const Link *link)
{
    if (!link->hidden)
        list(((Walk *)walk)->survey, link->target);
}

static void list_early_target(void *walk, const Link *link)
{
    if (!link->hidden && ((Walk *)walk)->links++ < FIRST_LINKS)
        list_target(walk, link);
}

static void list_nearest(Survey *survey)
{
    Walk walk = {survey};
    follow_names(&walk, list_target);
    for (size_t next = 0; next < survey_count(survey) && !survey->truncated; next++) {
        walk.links = 0;
        links_of_object(survey->vm, survey_listed(survey, next)->object, list_early_target, &walk);
    }
}

bool has_known_size(const Object *object)
{
    return object->type->slots.measure != measure_unmodelled && !is_exact(object, TYPE_PLACEHOLDER);
}

static void tally(Walk *walk, Object *object)
{
    Survey *survey = walk->survey;
    Vm *vm = survey->vm;
    charge(vm->heap, STEPS_TO_MEASURE);
    MapEntry *place = map_place(vm->heap, &walk->types, (uintptr_t)object->type);
    if (!place->number) {
        BUFFER_PUSH(&survey->tallies, Tally)->sample = object;
        place->number = (int64_t)BUFFER_COUNT(&survey->tallies, Tally);
    }
    Tally *total = &BUFFER_ITEMS(&survey->tallies, Tally)[place->number - 1];
    total->count++;
    survey->unreachable += census_garbage(&survey->census, object) != NULL;
    if (!has_known_size(object))
        return;
    Measure measure = object_measure(vm, object, NULL);
    total->size += measure.headers + measure.own;
    total->allocated += measure_allocated(&measure);
}

/* False if it was found before. */
static bool mark_found(Walk *walk, Object *object)
{
    if (is_shared(object))
        return map_place(walk->survey->vm->heap, &walk->shared, (uintptr_t)object)->number++ == 0;
    if (is_marked(object))
        return false;
    object->flags |= FLAG_COLLECTOR;
    return true;
}

static void find_target(void *context, const Link *link)
{
    Walk *walk = context;
    Survey *survey = walk->survey;
    if (link->hidden || !mark_found(walk, link->target))
        return;
    tally(walk, link->target);
    Listed *listed = list(survey, link->target);
    if (listed)
        listed->way = (int64_t)BUFFER_COUNT(&survey->ways, Way);
    walk->from.link = *link;
    if (listed || has_links(link->target))
        *BUFFER_PUSH(&survey->ways, Way) = walk->from;
}

/* Breadth first, from the ways that were added since `next`. */
static void spread(Walk *walk, size_t next)
{
    const Survey *survey = walk->survey;
    for (; next < BUFFER_COUNT(&survey->ways, Way); next++) {
        const Way *way = survey_way(survey, (int64_t)next);
        walk->from = (Way){.before = (int64_t)next, .cycle = way->cycle};
        links_of_object(survey->vm, way->link.target, find_target, walk);
    }
}

/* Goes from keeper to keeper until one comes again, and then starts from that cycle. */
static void spread_from_cycle_above(Walk *walk, Garbage *garbage)
{
    Survey *survey = walk->survey;
    SCRATCH(trail, survey->vm->heap);
    do {
        garbage->holders = 0;
        *BUFFER_PUSH(&trail, Garbage *) = garbage;
        garbage = garbage->keeper;
    } while (garbage->holders);
    Loop loop = {BUFFER_COUNT(&survey->ways, Way)};
    walk->from = (Way){.before = NO_INDEX, .cycle = (int64_t)BUFFER_COUNT(&survey->loops, Loop)};
    find_target(walk, &(Link){garbage->object});
    Garbage **last = &BUFFER_ITEMS(&trail, Garbage *)[BUFFER_COUNT(&trail, Garbage *) - 1];
    for (; *last != garbage; last--)
        find_target(walk, &(Link){(*last)->object});
    loop.length = BUFFER_COUNT(&survey->ways, Way) - loop.first_way;
    *BUFFER_PUSH(&survey->loops, Loop) = loop;
    spread(walk, loop.first_way);
}

static void gather_frames(Survey *survey)
{
    size_t count = 0;
    for (const Frame *frame = survey->vm->frame; frame; frame = frame->caller)
        count++;
    charge(survey->vm->heap, (int64_t)count);
    Frame **frames = buffer_extend(&survey->frames, count * sizeof(Frame *));
    for (Frame *frame = survey->vm->frame; frame; frame = frame->caller)
        frames[--count] = frame;
}

Survey survey_take(Vm *vm, size_t most)
{
    Survey survey = {vm, most, census_take(vm)};
    survey.frames.heap = survey.listed.heap = survey.ways.heap = survey.loops.heap = survey.tallies.heap = vm->heap;
    gather_frames(&survey);
    list_nearest(&survey);

    Walk walk = {&survey, {.before = NO_INDEX, .cycle = NO_INDEX}};
    follow_names(&walk, find_target);
    spread(&walk, 0);
    for (size_t index = 0; index < BUFFER_COUNT(&survey.census.garbage, Garbage); index++) {
        Garbage *garbage = &BUFFER_ITEMS(&survey.census.garbage, Garbage)[index];
        if (garbage->keeper && !is_marked(garbage->object))
            spread_from_cycle_above(&walk, garbage);
    }
    census_unmark(&survey.census);
    map_free(vm->heap, &walk.shared);
    map_free(vm->heap, &walk.types);
    return survey;
}

void survey_free(Survey *survey)
{
    Buffer *buffers[] = {&survey->frames, &survey->listed, &survey->ways, &survey->loops, &survey->tallies};
    for (size_t index = 0; index < COUNT_OF(buffers); index++)
        buffer_free(buffers[index]);
    map_free(survey->vm->heap, &survey->places);
    census_free(&survey->census);
}

uint64_t survey_address(const Survey *survey, const Object *object)
{
    return map_find(&survey->places, (uintptr_t)object) ? object_address(survey->vm, object) : 0;
}
