// Lets GCC compile a random graph for graph_host.c.

#include <stdbool.h>

typedef unsigned uint;
typedef unsigned long ulong;

// These have OpenCL's symbols, so that Clang's IR can run on the host as well.
void barrier(uint Flags) __asm__("_Z7barrierj");
uint get_local_id(uint Dimension) __asm__("_Z12get_local_idj");
uint get_global_id(uint Dimension) __asm__("_Z13get_global_idj");
uint get_group_id(uint Dimension) __asm__("_Z12get_group_idj");

bool step(void);
uint readShared(uint *Place);
void writeShared(uint *Place, uint Value);

#ifndef HOST
#define kernel
#define global
#define local static
#define CLK_LOCAL_MEM_FENCE 1
#define CLK_GLOBAL_MEM_FENCE 2
#define GET(place) readShared(&place)
#define PUT(place, value) writeShared(&place, value)

// Every cycle takes a step, so that an endless one is noticed.
#define while(condition) while (step() && (condition))
#define for(head)                                                              \
  for (head)                                                                   \
    if (step())
#define goto                                                                   \
  while (1)                                                                    \
  goto
#endif
