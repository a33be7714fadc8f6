/* A library module here imitates CPython's from outside. Its results can be right while its own objects, garbage, depth
 * and temporaries differ, so measuring one of those raises a caveat, unless a recording vouches for it.
 *
 * What counts is the class or function through which the program enters the module, whatever that calls in turn. */
#pragma once

#include "heap/buffer.h"
#include "profile/vouched.h"

typedef struct Vm Vm;
typedef struct Object Object;

/* A module, with the texts of its caveats. */
typedef struct StandIn {
    const char *module;
    const char *objects, *garbage, *depth, *temporaries, *frames, *import;
} StandIn;

#define IMITATES(module) "pymemd imitates `" module "` from outside. "
#define STAND_IN(module)                                                                                               \
    {                                                                                                                  \
        module, IMITATES(module) "The real one's objects may have other sizes, attributes and referents.",             \
            IMITATES(module) "The real one may leave other garbage, so the collector's count may differ.",             \
            IMITATES(module) "The real one may take more or fewer calls, and so reach another depth.",                 \
            IMITATES(module) "The real one allocates otherwise, so a traced total may differ by any amount.",          \
            IMITATES(module) "Its frames are not the real ones, and a traceback leaves them out.",                     \
            IMITATES(module) "Importing the real one may take megabytes, which this traced total leaves out."          \
    }

/* A way into a module, and the aspects of it that nothing vouches for. All zeros is the program's own code. */
typedef struct Entrance {
    const StandIn *stand_in;
    unsigned doubts;
} Entrance;

/* Where the running code stands. */
typedef struct Inside {
    Entrance entrance;
    uint32_t maker;         /* for CollectorLink.maker */
    int doubtful_frames;    /* all that are running, of entrances whose depth is in doubt */
    const StandIn *deepest; /* the module of the last of those */
} Inside;

typedef struct StandIns {
    Inside inside;
    Buffer used; /* of each module that has been entered with doubts, and what is still pending of those */
} StandIns;

Entrance entrance_named(const Profile *profile, const StandIn *stand_in, const char *name);

/* A frame of `entrance` starts, in the library or out of it. The caller restores vm->stand_ins.inside afterwards. */
void stand_in_enter(Vm *vm, Entrance entrance);

/* For a module in C, whose `aspects` are known to differ in the work at hand. */
void stand_in_doubt(Vm *vm, const StandIn *stand_in, unsigned aspects);

/* The same, where CPython may get by with fewer copies of a tuple of `count` arguments. */
void note_arguments_copied(Vm *vm, const StandIn *stand_in, size_t count);

/* The value of CollectorLink.maker for what comes from this entrance: 0 if its objects are vouched for. */
uint32_t stand_in_maker(Vm *vm, Entrance entrance);

/* The program measures an object, or looks at its attributes or referents. */
void note_object_inspected(Vm *vm, Object *object);
void note_maker_inspected(Vm *vm, uint32_t maker);

/* An instance with this maker dies, which in CPython may take a collection. */
void note_instance_freed(Vm *vm, uint32_t maker);

/* The stack has reached the recursion limit, or is near it. */
void note_depth_reached(Vm *vm);

/* The program looks at a frame of this module, or at a traceback that has one. */
void note_frame_inspected(Vm *vm, const StandIn *stand_in);

/* The program imports the module while tracemalloc is on. */
void note_traced_import(Vm *vm, const StandIn *stand_in);

/* Raises a caveat for each module whose garbage or temporaries are in doubt. False if there is none. */
bool stand_ins_warn(Vm *vm, unsigned aspect);

/* A full collection has taken the garbage away, or tracing starts afresh. */
void stand_ins_forget(Vm *vm, unsigned aspect);
