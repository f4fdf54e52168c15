/// How often this thread has asked for memory from the heap.
long allocationCount(void);
