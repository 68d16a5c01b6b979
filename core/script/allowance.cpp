#include "core/script/allowance.hpp"

#include <algorithm>
#include <cstdlib>

namespace courselab {

Allowance::~Allowance() {
  for (Block* block = ring_.next; block != &ring_;) std::free(std::exchange(block, block->next));
}

JSRuntime* Allowance::newRuntime() {
  static constexpr JSMallocFunctions functions = {
      .js_malloc = [](JSMallocState* state, std::size_t size) { return resize(state, nullptr, std::max(size, 1UZ)); },
      .js_free = [](JSMallocState* state, void* memory) { resize(state, memory, 0); },
      .js_realloc = resize,
      .js_malloc_usable_size =
          [](const void* memory) { return memory == nullptr ? 0 : (static_cast<const Block*>(memory) - 1)->size; },
  };
  JSRuntime* runtime = JS_NewRuntime2(&functions, this);
  if (runtime == nullptr) throw std::bad_alloc();
  return runtime;
}

void Allowance::startClock() {
  constexpr std::chrono::microseconds earned(50);
  deadline_ = Clock::now() + std::min<Clock::duration>(timeLeft_ + earned, maxScriptTime);
}

void Allowance::stopClock() {
  timeLeft_ = std::exchange(deadline_, Clock::time_point::max()) - Clock::now();
}

bool Allowance::exhausted() {
  if (overrun_ == Overrun::None && Clock::now() > deadline_) overrun_ = Overrun::Time;
  return overrun_ != Overrun::None;
}

bool Allowance::grants(std::size_t inUse, std::size_t growth) {
  if (growth > maxScriptMemory || inUse + growth > maxScriptMemory) overrun_ = Overrun::Memory;
  // Small blocks are still given after an overrun: the error that names the line is made of them. Large ones are where
  // a loop can spend a long time between two of the engine's own looks at the clock.
  constexpr std::size_t small = 64 << 10;
  return growth < small ? inUse < 2 * maxScriptMemory : !exhausted();
}

void* Allowance::resize(JSMallocState* state, void* memory, std::size_t size) {
  Allowance& self = *static_cast<Allowance*>(state->opaque);
  Block* old = memory == nullptr ? nullptr : static_cast<Block*>(memory) - 1;
  const Block before = old == nullptr ? Block{.previous = &self.ring_, .next = self.ring_.next} : *old;
  const auto cost = [](std::size_t bytes) { return bytes == 0 ? 0 : bytes + sizeof(Block); };
  if (size > before.size && !self.grants(state->malloc_size, size - before.size)) return nullptr;

  Block* block = nullptr;
  if (size == 0) {
    std::free(old);
    before.previous->next = before.next;
    before.next->previous = before.previous;
  } else {
    void* moved = std::realloc(old, cost(size));
    if (moved == nullptr) return nullptr;
    block = new (moved) Block{.previous = before.previous, .next = before.next, .size = size};
    before.previous->next = before.next->previous = block;
  }
  state->malloc_size += cost(size) - cost(before.size);
  return block == nullptr ? nullptr : block + 1;
}

}  // namespace courselab
