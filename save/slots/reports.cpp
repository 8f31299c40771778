#include "save/slots/reports.hpp"

#include "save/base/result.hpp"
#include "save/slots/inventory.hpp"
#include "save/slots/replay.hpp"

namespace save::detail {
namespace {

using Verdict = FileReport::Verdict;

Verdict verdict_on(SlotFile::Condition condition) {
  switch (condition) {
    case SlotFile::Condition::intact: return Verdict::intact;
    case SlotFile::Condition::unfinished: return Verdict::unfinished;
    case SlotFile::Condition::unreadable: return Verdict::unreadable;
    case SlotFile::Condition::newer: return Verdict::newer;
    default: return Verdict::damaged;
  }
}

Verdict verdict_on(const Error& error) {
  switch (error.kind()) {
    case Error::Kind::damaged: return Verdict::damaged;
    case Error::Kind::newer: return Verdict::newer;
    case Error::Kind::refused: return Verdict::incompatible;
    default: return Verdict::unreadable;
  }
}

/// Every change in the file is applied on the way to its last checkpoint.
void decode_last(const Inventory& inventory, const SlotFile& file, const OnProgress& on_progress) {
  const Checkpoint& last = file.frames.back().checkpoint;
  const LoadPlan& plan = *file.header->plan;
  Replay replay;
  replay.open(inventory.folder(), file);
  const AnyState state = replay.state_at(inventory.file_system(), last.id, on_progress);
  // Another layout gives other bytes, and so another hash.
  if (plan.is_unchanged && state_hash(*plan.schema, state.get()) != last.hash)
    throw_damaged("its records do not add up to the state that was saved");
}

}  // namespace

std::vector<FileReport> verify_files(Inventory& inventory, const OnProgress& on_progress) {
  inventory.deepen(Depth::verified);
  const auto count = static_cast<double>(inventory.files().size());
  std::vector<FileReport> reports;
  for (double done = 0; const SlotFile& file : inventory.files()) {
    Verdict verdict = verdict_on(file.condition);
    std::string problem = file.problem;
    on_progress(done / count);
    if (file.is_usable() && !file.frames.empty()) {
      const auto decoded = attempt([&] {
        decode_last(inventory, file, [&](double part) { on_progress((done + part) / count); });
      });
      if (!decoded) verdict = verdict_on(decoded.error()), problem = decoded.error().message();
    }
    ++done;
    // The saves in a merged file have one report between them.
    auto report = std::ranges::find(reports, file.name, &FileReport::name);
    if (report == reports.end()) report = reports.insert(report, {file.name});
    report->bytes = std::max(report->bytes, file.offset + file.size);
    report->checkpoints += file.frames.size();
    if (report->verdict <= Verdict::unfinished && verdict != Verdict::intact)
      report->verdict = verdict, report->problem = problem;
  }
  return reports;
}

std::vector<TableUsage> table_usage(Inventory& inventory) {
  inventory.deepen(Depth::verified);
  const std::vector<Checkpoint> tips = inventory.tips();
  const SlotFile& newest =
      *inventory.require_holders(tips.empty() ? CheckpointId() : tips.front().id, Depth::verified)
           .front();
  std::vector<TableUsage> tables;
  for (const MemberLayout& member : newest.header->plan->stored)
    tables.push_back({member.type->name});

  double checkpoints = 0;
  for (const SlotFile& file : inventory.files()) {
    if (file.frames.empty()) continue;
    Replay replay;
    replay.open(inventory.folder(), file);
    const StateBuilder::Frames frames = replay.read_blocks(inventory.file_system());
    checkpoints += static_cast<double>(frames.size() - 1);
    for (std::size_t i = &file == &newest ? 0 : 1; i < frames.size(); ++i) {
      for (const PackedBlock& block : frames[i]) {
        const std::string& name = file.header->plan->stored[block.member].type->name;
        auto table = std::ranges::find(tables, name, &TableUsage::name);
        if (table == tables.end()) table = tables.insert(table, {name});
        if (i != 0) {
          table->bytes_per_checkpoint += static_cast<double>(block.file_bytes);
        } else {
          table->whole_bytes += block.file_bytes;
          table->records += block.operation == Operation::set ? block.count : 0;
        }
      }
    }
  }
  for (TableUsage& table : tables) table.bytes_per_checkpoint /= std::max(checkpoints, 1.0);
  return tables;
}

}  // namespace save::detail
