#include "save/base/hash.hpp"
#include "save/codec/archive.hpp"
#include "tests/save/store/machine.hpp"

namespace save::test {
namespace {

using Verdict = FileReport::Verdict;

std::vector<detail::Frame> frames_of(const Machine& machine, const Path& file) {
  return detail::read_slot_file(*machine.disk, file, machine.plans, detail::Depth::verified)
      .at(0)
      .frames;
}

TEST(Damage, EveryTruncationLoadsTheLastWholeCheckpointWithoutAlarm) {
  Machine machine;
  machine.start();
  machine.play(5);
  const Path file = machine.newest_file();
  const std::string whole = machine.disk->get(file);
  const auto frames = frames_of(machine, file);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    machine.disk->put(file, whole.substr(0, size));
    const auto left = std::count_if(frames.begin(), frames.end(),
                                    [&](const auto& frame) { return frame.records.end() <= size; });
    if (left == 0) {
      ASSERT_THAT(machine.store.read(machine.id).error().message(),
                  HasSubstr(file.filename().string()));
      ASSERT_EQ(machine.slot().status, Slot::Status::damaged);
    } else {
      ASSERT_EQ(machine.loaded_tick(), left);
      ASSERT_EQ(machine.slot().status, Slot::Status::ok);
    }
  }
}

TEST(Damage, AFlippedBitAtEveryByteLoadsTheCheckpointBeforeIt) {
  Machine machine;
  machine.start();
  machine.play(5, 20s);
  const Path file = machine.newest_file();
  const auto frames = frames_of(machine, file);
  for (std::size_t byte = 0; byte < frames.back().records.end(); ++byte) {
    SCOPED_TRACE(byte);
    const auto hit = std::find_if(frames.begin(), frames.end(),
                                  [&](const auto& frame) { return byte < frame.records.end(); });
    const bool in_picture = byte >= hit->picture.offset && byte < hit->picture.end();
    machine.flip(file, byte, byte % 8);
    if (hit == frames.begin() && !in_picture) {
      ASSERT_EQ(machine.store.read(machine.id).error().kind(), Error::Kind::damaged);
    } else {
      ASSERT_EQ(machine.loaded_tick(), in_picture ? 5 : hit - frames.begin());
      ASSERT_EQ(machine.slot().status,
                hit + 1 == frames.end() ? Slot::Status::ok : Slot::Status::recovered);
    }
    machine.flip(file, byte, byte % 8);
  }
}

TEST(Damage, AfterAQuitAnyOneFileMayBeLostOrSpoiled) {
  Machine machine;
  machine.policy.file_time = 3s;
  machine.start();
  machine.play(8);
  machine.quit();
  for (const Path& file : machine.files()) {
    const std::string whole = machine.disk->get(file);
    std::string flipped = whole;
    flipped[whole.size() - 3] ^= 4;
    for (const auto& spoiled :
         std::vector<std::optional<std::string>>{std::nullopt, "", std::string(whole.size(), '\0'),
                                                 whole.substr(0, whole.size() / 2), flipped}) {
      const auto other = machine.clone();
      spoiled ? other->disk->put(file, *spoiled) : other->disk->erase(file);
      EXPECT_EQ(other->resume().slot.name, "Ada");
      EXPECT_EQ(other->toy.tick, 8);

      // Quitting again, having done nothing, restores the promise.
      other->quit();
      for (const Path& second : other->files()) {
        const auto third = other->clone();
        third->disk->erase(second);
        EXPECT_EQ(third->loaded_tick(), 8);
        EXPECT_EQ(third->slot().name, "Ada");
      }
    }
  }
}

TEST(Damage, ThePlayerIsToldOnceWhatItCostAndTheFileIsKept) {
  Machine machine;
  machine.policy.retention.files = 3;
  machine.start();
  machine.play(30);
  const Path file = machine.newest_file();
  machine.flip(file, frames_of(machine, file)[10].records.offset);
  const std::string damaged = machine.disk->get(file);

  const Loaded loaded = machine.resume();
  EXPECT_EQ(loaded.checkpoint.tick, 10);
  EXPECT_EQ(loaded.slot.status, Slot::Status::recovered);
  EXPECT_THAT(loaded.slot.notice, HasSubstr("about 20 seconds earlier"));

  machine.play(10, 5min);
  machine.quit();
  EXPECT_EQ(machine.slot().status, Slot::Status::ok);
  EXPECT_EQ(machine.store.list()->front().tips.size(), 1);
  EXPECT_EQ(machine.files(".save").size(), 3);
  EXPECT_EQ(machine.disk->get(machine.files(".damaged").at(0)), damaged);
  EXPECT_THAT(machine.store.verify(machine.id).value(),
              testing::Contains(testing::Field(&FileReport::verdict, Verdict::damaged)));
}

TEST(Damage, ANewestFileThatIsEmptyOrZerosFallsBackToTheOneBefore) {
  for (const std::string& spoiled : {std::string(), std::string(900, '\0')}) {
    Machine machine;
    machine.policy.file_time = 3s;
    machine.start();
    machine.play(5);
    machine.disk->put(machine.newest_file(), spoiled);
    EXPECT_EQ(machine.loaded_tick(), 3);
    EXPECT_THAT(machine.store.list()->front().notice, HasSubstr("was damaged"));
  }
}

TEST(Damage, TheCostCountsPastASecondDamagedSpot) {
  Machine machine;
  machine.start();
  machine.play(50);
  const auto frames = frames_of(machine, machine.newest_file());
  for (const int frame : {10, 13})
    machine.flip(machine.newest_file(), frames.at(frame).about.offset);
  EXPECT_THAT(machine.slot().notice, HasSubstr("about 40 seconds"));
}

TEST(Damage, AnUnreadableSectorCostsOnlyWhatComesAfterIt) {
  Machine machine;
  machine.start();
  machine.play(290);
  const Path file = machine.newest_file();
  machine.disk->make_unreadable(file, machine.disk->get(file).size() - 10);
  EXPECT_EQ(machine.resume().slot.status, Slot::Status::recovered);
  EXPECT_EQ(machine.toy.tick, 289);
  machine.quit();
  EXPECT_EQ(machine.slot().status, Slot::Status::ok);
}

TEST(Damage, ANewSlotWithNoReadableSaveStillComesFirst) {
  Machine machine;
  for (const char* name : {"older", "newer"}) {
    machine.id = {name};
    machine.start(name);
    machine.play(1);
  }
  machine.disk->put(machine.newest_file(), "");
  EXPECT_EQ(machine.store.list()->front().name, "newer");
}

TEST(Damage, SavingGoesOnAfterTheSavesFolderIsMoved) {
  Machine machine;
  machine.start();
  machine.play(2);
  machine.disk->rename("/home/saves", "/home/trash");
  machine.play(1);
  EXPECT_EQ(machine.loaded_tick(), 3);
}

TEST(Damage, OneBadSlotDoesNotHideTheOthers) {
  Machine machine;
  machine.start();
  machine.play(1);
  machine.disk->put("/home/saves/bad/a.save", "rubbish");
  machine.disk->put("/home/saves/unreadable/a.save", "");
  machine.disk->before_each([](SimulatedFiles::Call, const Path& path) {
    if (path.filename() == "unreadable") throw Error(Error::Kind::io, "Permission denied.");
  });
  const std::vector<Slot> slots = machine.store.list().value();
  ASSERT_EQ(slots.size(), 3);
  EXPECT_EQ(slots[0].status, Slot::Status::ok);
  EXPECT_THAT(slots[1].notice, HasSubstr("a.save is damaged"));
  EXPECT_THAT(slots[2].notice, HasSubstr("Permission denied"));
}

TEST(Damage, ABadThumbnailGivesWayToTheOneBefore) {
  Machine machine;
  machine.start();
  machine.play(3, 30s);
  EXPECT_EQ(machine.store.thumbnail(machine.id)->rgba[0], 3);
  machine.flip(machine.newest_file(), frames_of(machine, machine.newest_file())[2].picture.offset);
  EXPECT_EQ(machine.store.thumbnail(machine.id)->rgba[0], 2);
  EXPECT_EQ(machine.loaded_tick(), 3);
}

std::string frame_of(std::uint64_t file, std::uint64_t offset, const Checkpoint& checkpoint,
                     const std::string& blocks) {
  detail::ByteWriter records;
  records.append(blocks);
  return detail::begin_frame(file, offset, checkpoint, nullptr, "", {&records, 1}) + blocks;
}

/// A file with good checksums round whatever it is given.
std::string forged_file(const std::string& blocks) {
  const detail::FileHeader header{7, {1, 1}};
  const std::string start = detail::seal_header(header, toy_schema()->layout_text, 0);
  return start + frame_of(7, start.size(), {.id = header.first}, blocks);
}

std::string varints(std::initializer_list<std::uint64_t> numbers) {
  detail::ByteWriter out;
  for (const std::uint64_t number : numbers) out.append_varint(number);
  return std::string(out.bytes());
}

/// It sets records of the toy's crates.
std::string block(std::uint64_t count, const std::string& pieces) {
  return varints({1, 0, count, pieces.size() + 1, 0}) + pieces;
}

std::string refusal_of(const std::string& file) {
  const Machine machine;
  machine.disk->put(machine.folder() / "forged.save", file);
  return machine.store.read(machine.id).error().message();
}

TEST(Damage, AHugeLengthUnderAValidChecksumIsRefused) {
  EXPECT_THAT(refusal_of(forged_file(block(1, varints({1ULL << 40, 12}) + "twelve bytes"))),
              HasSubstr("larger than any can be"));
  EXPECT_THAT(refusal_of(forged_file(block(UINT32_MAX, ""))), HasSubstr("more records than fit"));
  EXPECT_THAT(refusal_of(forged_file(block(1, varints({60, 1ULL << 40})))),
              HasSubstr("larger than the data"));

  std::string file = forged_file("");
  const std::size_t frame = file.find("FRAM");
  file.replace(frame + 36, 8, to_bytes(std::uint64_t{1} << 40));
  file.replace(frame + 52, 8, to_bytes(detail::hash_bytes(file.substr(frame, 52), 7 + frame)));
  EXPECT_THAT(refusal_of(file), HasSubstr("larger than any can be"));
}

TEST(Damage, RecordsThatDoNotDecodeFallBackWithoutLookingLikeADivergence) {
  Machine machine;
  machine.start();
  Checkpoint next = machine.play(2);
  ++next.id.sequence;
  const Path file = machine.newest_file();
  const std::string bytes = machine.disk->get(file);
  const auto header =
      detail::read_slot_file(*machine.disk, file, machine.plans, detail::Depth::header)
          .at(0)
          .header;
  machine.disk->put(file, bytes + frame_of(header->file, bytes.size(), next, "junk"));

  EXPECT_THAT(machine.store.verify(machine.id).value(),
              testing::Contains(testing::Field(&FileReport::verdict, Verdict::damaged)));
  EXPECT_EQ(machine.resume().slot.status, Slot::Status::recovered);
  machine.play(1);
  EXPECT_EQ(machine.loaded_tick(), 3);
  EXPECT_FALSE(machine.slot().diverged());
}

TEST(Damage, InAMergedFileCostsOnlyTheSaveThatItHits) {
  Machine machine;
  machine.policy = {.file_time = 2s, .retention = {.files = 2}};
  machine.start();
  machine.play(9);
  const auto saves = machine.files(".save");
  const Path merged = saves[0] == machine.newest_file() ? saves[1] : saves[0];
  const std::string whole = machine.disk->get(merged);
  const auto parts =
      detail::read_slot_file(*machine.disk, merged, machine.plans, detail::Depth::header);
  ASSERT_EQ(parts.size(), 4);
  for (std::size_t byte = 0; byte < whole.size(); ++byte) {
    SCOPED_TRACE(byte);
    machine.disk->put(merged, whole.substr(0, byte));
    ASSERT_EQ(machine.slot().status, Slot::Status::recovered);
    machine.disk->put(merged, whole);
    machine.flip(merged, byte, byte % 8);
    ASSERT_EQ(machine.loaded_tick(), 9);
    ASSERT_FALSE(machine.slot().diverged());
    ASSERT_EQ(machine.slot().status, Slot::Status::recovered);
    ASSERT_GE(machine.ticks_in_history().size(), byte < parts[0].offset ? 1 : 7);
  }
  machine.disk->put(merged, whole);
  machine.disk->erase(machine.newest_file());
  EXPECT_EQ(machine.loaded_tick(), 8);
}

TEST(Damage, AnIndexThatUnderstatesItsSaveIsDamageAndTheSaveStillLoads) {
  Machine machine;
  machine.start();
  const CheckpointId first = machine.play(1).id;
  machine.play(2);
  const Path file = machine.newest_file();
  const std::string save = machine.disk->get(file);
  machine.disk->put(file, detail::seal_index({{save.size(), 0, first, first}}) + save);
  EXPECT_EQ(machine.loaded_tick(), 3);
  EXPECT_EQ(machine.slot().status, Slot::Status::recovered);
}

TEST(Damage, SavingGoesOnAfterTheSlotsFolderIsDeleted) {
  Machine machine;
  machine.start();
  machine.play(2);
  machine.disk->erase(machine.folder());
  machine.play(2);
  EXPECT_EQ(machine.loaded_tick(), 4);
  EXPECT_EQ(machine.slot().name, "Ada");
}

}  // namespace
}  // namespace save::test
