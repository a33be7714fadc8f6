/* The part of `csv` that is in C. */
#include "objects/csv/csv.h"
#include "lib/library.h"

static const Method functions[] = {{"_new_reader", csv_reader_new, "lines limit dialect error /"},
                                   {"_new_writer", csv_writer_new, "write terminator dialect error /"},
                                   {0}};

const ModuleSpec csv_module = {"csv", functions};
