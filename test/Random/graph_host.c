// Runs random graphs on the CPU, with a coroutine for each work-item.
//
//   graph_host LIBRARY [KERNEL ITEMS GROUP_SIZE WORDS ARGUMENT]...
//
// Prints a line for each kernel: its results, or "invalid:" and a reason.

#define HOST
#include "graph_host.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

enum { MaxGroupSize = 64, MaxWords = 1024, MaxSteps = 3000, Nobody = -1 };

static struct {
  ucontext_t Context;
  // The call of barrier() at which it waits; null once it has returned.
  void *Site;
  uint Steps;
  char Stack[1 << 16];
} Items[MaxGroupSize];

// Who has touched a word of shared memory. Round 0 stands for never.
typedef struct {
  uint *Place;
  uint WriteRound, ReadRound;
  int Writer, Reader;
} Shadow;

static Shadow Shadows[MaxWords];
static ucontext_t Scheduler;
static void (*Kernel)(uint *, uint *, uint);
static uint Out[MaxWords], Boards[MaxWords];
static uint Argument, GroupSize, Group, Round;
static int Me;
static const char *Fault;

static void yield(void) { swapcontext(&Items[Me].Context, &Scheduler); }

static void require(bool Condition, const char *Otherwise) {
  if (Condition)
    return;
  Fault = Otherwise;
  yield();
}

uint get_local_id(uint Dimension) { return Me; }
uint get_global_id(uint Dimension) { return Group * GroupSize + Me; }
uint get_group_id(uint Dimension) { return Group; }

void barrier(uint Flags) {
  Items[Me].Site = __builtin_return_address(0);
  yield();
}

bool step(void) {
  require(++Items[Me].Steps < MaxSteps, "too many steps");
  return true;
}

static Shadow *findShadow(uint *Place) {
  uint Index = (uintptr_t)Place / sizeof *Place % MaxWords;
  while (Shadows[Index].Place && Shadows[Index].Place != Place)
    Index = (Index + 1) % MaxWords;
  Shadows[Index].Place = Place;
  return &Shadows[Index];
}

uint readShared(uint *Place) {
  Shadow *S = findShadow(Place);
  require(S->WriteRound, "a read of memory that was never written");
  require(S->WriteRound != Round || S->Writer == Me, "a race");
  S->Reader = S->ReadRound != Round || S->Reader == Me ? Me : Nobody;
  S->ReadRound = Round;
  return *Place;
}

void writeShared(uint *Place, uint Value) {
  Shadow *S = findShadow(Place);
  require(S->WriteRound != Round || S->Writer == Me, "a race");
  require(S->ReadRound != Round || S->Reader == Me, "a race");
  S->Writer = Me;
  S->WriteRound = Round;
  *Place = Value;
}

static void runItem(void) {
  Kernel(Out, Boards, Argument);
  Items[Me].Site = NULL;
}

static void runGroup(void) {
  memset(Shadows, 0, sizeof Shadows);
  for (Me = 0; Me < GroupSize; ++Me) {
    ucontext_t *Context = &Items[Me].Context;
    getcontext(Context);
    Context->uc_stack.ss_sp = Items[Me].Stack;
    Context->uc_stack.ss_size = sizeof Items[Me].Stack;
    Context->uc_link = &Scheduler;
    makecontext(Context, runItem, 0);
    Items[Me].Steps = 0;
  }
  do {
    ++Round;
    for (Me = 0; Me < GroupSize && !Fault; ++Me) {
      swapcontext(&Scheduler, &Items[Me].Context);
      if (!Fault && Items[Me].Site != Items[0].Site)
        Fault = "work-items wait at different barriers";
    }
  } while (Items[0].Site && !Fault);
}

int main(int Count, char **Words) {
  void *Library = dlopen(Words[1], RTLD_NOW);
  for (char **Launch = Words + 2; *Launch; Launch += 5) {
    if (!Library || !(Kernel = dlsym(Library, Launch[0]))) {
      fprintf(stderr, "%s\n", dlerror());
      return 1;
    }
    GroupSize = atoi(Launch[2]);
    Argument = strtoul(Launch[4], NULL, 10);
    Fault = NULL;
    memset(Out, 0, sizeof Out);
    memset(Boards, 0, sizeof Boards);
    for (Group = 0; Group < atoi(Launch[1]) / GroupSize && !Fault; ++Group)
      runGroup();
    if (Fault)
      printf("invalid: %s", Fault);
    else
      for (int I = 0, End = atoi(Launch[3]); I < End; ++I)
        printf(I ? " %u" : "%u", Out[I]);
    printf("\n");
  }
  return 0;
}
