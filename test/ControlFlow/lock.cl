// DEFINE: %{run} = %python %S/Inputs/everywhere.py %s
// DEFINE: %{launch} = --global 80 --local 40 lock=zeros:4 sum=0 --print sum
// RUN: %{run} released_inside %{launch} | FileCheck %s
// RUN: %{run} released_after %{launch} | FileCheck %s
// RUN: %{run} tested_first %{launch} | FileCheck %s
// RUN: %{run} ticket %{launch} | FileCheck %s
// RUN: %{run} semaphore %{launch} | FileCheck %s
// RUN: %{run} two_locks %{launch} | FileCheck %s
// RUN: %{run} in_local_memory %{launch} | FileCheck %s
// CHECK: sum: 80{{$}}

#define KERNEL(name) \
  kernel void name(volatile global int *lock, volatile global int *sum)

void count(volatile global int *sum) {
  *sum += 1;
  mem_fence(CLK_GLOBAL_MEM_FENCE);
}

KERNEL(released_inside) {
  bool served = false;
  while (!served) {
    if (atomic_cmpxchg(lock, 0, 1) == 0) {
      count(sum);
      atomic_xchg(lock, 0);
      served = true;
    }
  }
}

KERNEL(released_after) {
  while (atomic_xchg(lock, 1))
    ;
  count(sum);
  *lock = 0;
}

KERNEL(tested_first) {
  do {
    while (*lock)
      ;
  } while (atomic_or(lock, 1));
  count(sum);
  atomic_and(lock, 0);
}

KERNEL(ticket) {
  int mine = atomic_inc(lock + 1);
  for (bool served = false; !served;)
    if (*lock == mine) {
      count(sum);
      *lock = mine + 1;
      served = true;
    }
}

KERNEL(semaphore) {
  for (bool served = false; !served;) {
    int state = *lock;
    if (!(state & 1) && atomic_cmpxchg(lock, state, state + 1) == state) {
      count(sum);
      atomic_inc(lock);
      served = true;
    }
  }
}

KERNEL(two_locks) {
  volatile global int *own = lock + 1 + get_local_id(0) % 3;
  for (bool served = false; !served;)
    if (atomic_cmpxchg(own, 0, 1) == 0) {
      if (atomic_cmpxchg(lock, 0, 1) == 0) {
        count(sum);
        atomic_xchg(lock, 0);
        served = true;
      }
      atomic_xchg(own, 0);
    }
}

KERNEL(in_local_memory) {
  volatile local int taken, total;
  if (get_local_id(0) == 0)
    taken = total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (bool served = false; !served;)
    if (atomic_cmpxchg(&taken, 0, 1) == 0) {
      total += 1;
      atomic_xchg(&taken, 0);
      served = true;
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0)
    atomic_add(sum, total);
}
