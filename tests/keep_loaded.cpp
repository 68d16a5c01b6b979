// For the sanitizers' builds of the window. A graphics driver that is unloaded leaves its own few blocks behind, under
// addresses that no longer have a name, and those would be reported as our leaks.

extern "C" int dlclose(void* /*library*/) {
  return 0;
}
