// Stands in for the NDK's unwinder. Panics abort, so nothing unwinds; backtraces come out empty.

enum { END_OF_STACK = 5 };

int _Unwind_Backtrace(void) { return END_OF_STACK; }

#define NEVER_CALLED(name) \
    void _Unwind_##name(void) { __builtin_trap(); }

NEVER_CALLED(FindEnclosingFunction)
NEVER_CALLED(GetCFA)
NEVER_CALLED(GetDataRelBase)
NEVER_CALLED(GetIP)
NEVER_CALLED(GetIPInfo)
NEVER_CALLED(GetLanguageSpecificData)
NEVER_CALLED(GetRegionStart)
NEVER_CALLED(GetTextRelBase)
NEVER_CALLED(Resume)
NEVER_CALLED(SetGR)
NEVER_CALLED(SetIP)
