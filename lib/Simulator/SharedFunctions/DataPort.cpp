//===- DataPort.cpp - Messages that address bytes -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Block, scattered and untyped messages, to buffers, local memory and scratch
/// space. Descriptors are as Mesa builds them (elk_eu.h); masks and bounds
/// follow SNB PRM vol. 4 part 1, section 3.9.

#include "EU/Group.h"
#include "SharedFunctions/Message.h"

namespace gen7::sim {
namespace {

constexpr unsigned LocalIndex = 254, StatelessIndex = 255;

/// The offsets of sixteen consecutive dwords.
constexpr uint32_t Consecutive[] = {0,  4,  8,  12, 16, 20, 24, 28,
                                    32, 36, 40, 44, 48, 52, 56, 60};

enum class Access : uint8_t { Read, Write, Atomic };

/// The memory that one message addresses.
class Port {
public:
  Port(const Message &M, unsigned Index, Access Kind, bool NeedsRaw);

  /// Moves \p Bytes for each lane of \p Mask, between its offset plus \p Bias
  /// and its dword of the registers from \p Register on.
  void transfer(const uint32_t *Offsets, uint32_t Mask, uint64_t Bias,
                unsigned Bytes, unsigned Register);
  /// Returns the reply, and whether it rests on never-written bits.
  LaneBits update(const AtomicOperation &Op, unsigned Lane, uint64_t Offset,
                  unsigned First, unsigned Second);

private:
  enum SpaceKind : uint8_t { Buffer, Local, Scratch, Stateless };

  void openLocal();
  void openStateless();
  void openSurface(unsigned Index, bool NeedsRaw);
  void reportBounds(unsigned Lane, uint64_t Offset);
  uint8_t *shadow(uint64_t Offset, unsigned Bytes);
  unsigned clip(unsigned Lane, uint64_t Offset, unsigned Bytes);
  void read(unsigned Lane, uint64_t Offset, unsigned Bytes, unsigned Register);
  void write(unsigned Lane, uint64_t Offset, unsigned Bytes, unsigned Register);
  uint8_t *plainRange(uint64_t First, uint64_t End);
  template <typename Element>
  void copyLanes(uint8_t *Memory, uint8_t *File, const uint32_t *Offsets,
                 uint32_t Mask, uint32_t Unread) const;

  /// Null if the access is dropped.
  uint8_t *locate(unsigned Lane, uint64_t Offset, unsigned Bytes) {
    if (Offset + Bytes > Size) {
      reportBounds(Lane, Offset);
      return nullptr;
    }
    if (Timed)
      M.Cost.touch(Address + Offset, Bytes);
    if (Space == Local)
      return LocalMemory + Offset;
    return Window->reach(T, Address + Offset, Bytes, Kind != Access::Read,
                         Lane);
  }

  const Message &M;
  Thread &T;
  const Access Kind;
  const bool Timed;
  SpaceKind Space = Buffer;
  uint64_t Address = 0, Size = 0;
  uint8_t *LocalMemory = nullptr;
  MemoryWindow OwnWindow, *Window = &OwnWindow;
};

Port::Port(const Message &M, unsigned Index, Access Kind, bool NeedsRaw)
    : M(M), T(M.T), Kind(Kind), Timed(T.L.Timed) {
  if (Index == LocalIndex)
    openLocal();
  else if (Index == StatelessIndex)
    openStateless();
  else
    openSurface(Index, NeedsRaw);
  if (Timed)
    M.Cost.begin(Space == Local     ? Traffic::Local
                 : Space == Scratch ? Traffic::Scratch
                                    : Traffic::Data,
                 Kind != Access::Read, Kind == Access::Atomic);
}

void Port::openLocal() {
  Space = Local;
  Size = T.L.LocalBytes;
  LocalMemory = T.G.localMemory();
  if (!T.Checking)
    return;
  if (M.Target == SharedFunction::ConstantCache)
    T.report(Rule::Message, "the constant cache cannot read local memory");
  if (!T.L.HasLocalPartition)
    T.report(Rule::LocalMemory,
             "L3 has no local memory partition: L3CNTLREG2 was not loaded, or "
             "the command parser demoted the batch (see --warn demoted)");
  // Mesa, run_cs; Beignet, emitSLMOffset.
  if (T.L.Dev.isHaswell() &&
      (field(T.undefinedDword(StateRegister + 4), 11, 8) ||
       field(T.dword(StateRegister + 4), 11, 8) != T.G.localMemoryIndex()))
    T.report(Rule::LocalMemory, "on Haswell the kernel must first copy bits "
                                "27:24 of r0.0 to bits 11:8 of sr0.1");
}

void Port::openStateless() {
  const Launch &L = T.L;
  M.requireHeader("a scratch or stateless message");
  uint32_t Base = M.header(5, "the scratch space's address", ~0x3ffu);
  Address = uint64_t(L.Bases.General) + Base;
  if (L.ScratchBase && Base == L.ScratchBase + T.Place.Id * L.scratchBytes()) {
    Space = Scratch;
    Size = L.scratchBytes();
    return;
  }
  if (bit(M.Descriptor, 18))
    T.fail(Rule::Scratch, L.ScratchBase
                              ? "the header does not hold this thread's r0.5"
                              : "MEDIA_VFE_STATE set up no scratch space");
  Space = Stateless;
  uint64_t Bound = L.Bases.GeneralBound ? L.Bases.GeneralBound : 1ull << 32;
  Size = Bound - std::min(Bound, Address);
}

void Port::openSurface(unsigned Index, bool NeedsRaw) {
  if (Index >= 250 && T.L.Dev.isHaswell())
    T.fail(Rule::Surface, "Haswell reserves binding table entries 250 to 253");
  Surface &S = M.Surfaces.get(T, Index);
  if (S.Kind == Surface::Null)
    return;
  // Anything but RAW hangs Ivy Bridge (Mesa, elk_nir_lower_storage_image.c),
  // except that Beignet reads its constants from a buffer of uint4.
  NeedsRaw &= Kind != Access::Read || S.FormatCode != Format::Rgba32Uint;
  if (S.Kind != Surface::Buffer || (NeedsRaw && !S.isRaw()))
    T.fail(Rule::Surface, format("surface %u must be a%s buffer", Index,
                                 NeedsRaw ? " RAW" : ""));
  if (S.Address % 4)
    T.fail(Rule::Alignment,
           format("surface %u does not start at a multiple of 4", Index));
  Address = S.Address;
  // These messages take the elements of any other format to be owords.
  Size = uint64_t(S.Width) * (S.isRaw() ? 1 : 16);
  Window = &S.Window;
}

void Port::reportBounds(unsigned Lane, uint64_t Offset) {
  Rule Broken = Space == Local     ? Rule::LocalBounds
                : Space == Scratch ? Rule::Scratch
                                   : Rule::OutOfBounds;
  if (T.L.Opts.severity(Broken) == Severity::Allow)
    return;
  std::string Name = Space == Local ? "local memory"
                     : Space == Scratch
                         ? "scratch space"
                         : format("surface %u", M.surfaceIndex());
  T.report(Broken,
           format("%s at offset %lu of %s, which has %lu bytes",
                  Kind == Access::Read ? "read" : "write", Offset, Name.c_str(),
                  Size),
           Lane);
}

/// Local memory and scratch space remember which bits were never written.
uint8_t *Port::shadow(uint64_t Offset, unsigned Bytes) {
  if (!T.Checking)
    return nullptr;
  if (Space == Local)
    return T.G.localUndefined() + Offset;
  if (Space != Scratch)
    return nullptr;
  if (T.ScratchUndefined.size() < Offset + Bytes)
    T.ScratchUndefined.resize(alignTo(Offset + Bytes, 1024), 0xff);
  return &T.ScratchUndefined[Offset];
}

/// The bytes to move. An access across a surface's end keeps those inside:
/// Beignet reads a last char3 as four bytes.
unsigned Port::clip(unsigned Lane, uint64_t Offset, unsigned Bytes) {
  if (Offset >= Size || Offset + Bytes <= Size)
    return Bytes;
  reportBounds(Lane, Size);
  return Size - Offset;
}

void Port::read(unsigned Lane, uint64_t Offset, unsigned Bytes,
                unsigned Register) {
  // Nothing promises the bytes of a dword that a narrower read leaves over.
  uint32_t Unread = ~lowBits(Bytes * 8);
  uint32_t Value = Unread & 0xcdcdcdcd, Undefined = Unread;
  Bytes = clip(Lane, Offset, Bytes);
  if (const uint8_t *From = locate(Lane, Offset, Bytes)) {
    std::memcpy(&Value, From, Bytes);
    if (const uint8_t *Shadow = shadow(Offset, Bytes))
      std::memcpy(&Undefined, Shadow, Bytes);
    else if (Space != Local && T.G.watchesReads())
      T.G.noteRead(T, Address + Offset, Bytes, Lane);
  }
  if (Space == Scratch && T.L.suffers(Fault::LostSpill))
    Value = 0;
  T.setDword(Register, Value, Undefined);
}

void Port::write(unsigned Lane, uint64_t Offset, unsigned Bytes,
                 unsigned Register) {
  Bytes = clip(Lane, Offset, Bytes);
  uint8_t *To = locate(Lane, Offset, Bytes);
  if (!To)
    return;
  std::memcpy(To, T.File + Register, Bytes);
  if (uint8_t *Shadow = shadow(Offset, Bytes)) {
    std::memcpy(Shadow, T.Undefined + Register, Bytes);
    return;
  }
  if (!T.Checking)
    return;
  if (T.G.watchesWrites())
    T.G.noteWrite(T, Address + Offset, Bytes);
  if (T.undefinedDword(Register) & lowBits(Bytes * 8))
    T.report(Rule::UndefinedStore, "never-written bits are stored", Lane);
}

/// The host's address for offset \p First, if no access up to \p End needs a
/// look of its own.
uint8_t *Port::plainRange(uint64_t First, uint64_t End) {
  if (End > Size || T.L.FaultMask)
    return nullptr;
  if (Space == Local)
    return LocalMemory + First;
  bool Write = Kind != Access::Read;
  if (Space != Scratch &&
      (Write ? T.G.watchesWrites() ||
                   T.L.Opts.severity(Rule::UndefinedStore) != Severity::Allow
             : T.G.watchesReads()))
    return nullptr;
  return Window->reachAll(T, Address + First, End - First, Write);
}

template <typename Element>
void Port::copyLanes(uint8_t *Memory, uint8_t *File, const uint32_t *Offsets,
                     uint32_t Mask, uint32_t Unread) const {
  Unread &= ~lowBits(sizeof(Element) * 8);
  if (Kind == Access::Write)
    for (unsigned Lane : SetBits(Mask))
      store(Memory + Offsets[Lane], load<Element>(File + Lane * 4));
  else
    for (unsigned Lane : SetBits(Mask))
      store<uint32_t>(File + Lane * 4,
                      Unread | load<Element>(Memory + Offsets[Lane]));
}

void Port::transfer(const uint32_t *Offsets, uint32_t Mask, uint64_t Bias,
                    unsigned Bytes, unsigned Register) {
  uint32_t Lowest = UINT32_MAX, Highest = 0;
  for (unsigned Lane : SetBits(Mask)) {
    Lowest = std::min(Lowest, Offsets[Lane]);
    Highest = std::max(Highest, Offsets[Lane]);
  }
  uint8_t *Start = plainRange(Bias + Lowest, Bias + Highest + Bytes);
  if (!Start) {
    for (unsigned Lane : SetBits(Mask)) {
      if (Kind == Access::Write)
        write(Lane, Bias + Offsets[Lane], Bytes, Register + Lane * 4);
      else
        read(Lane, Bias + Offsets[Lane], Bytes, Register + Lane * 4);
    }
    return;
  }

  for (unsigned Lane : SetBits(Timed ? Mask : 0))
    M.Cost.touch(Address + Bias + Offsets[Lane], Bytes);
  auto Copy = [&](uint8_t *Memory, uint8_t *File, uint32_t Unread) {
    if (Bytes == 4)
      copyLanes<uint32_t>(Memory, File + Register, Offsets, Mask, Unread);
    else if (Bytes == 2)
      copyLanes<uint16_t>(Memory, File + Register, Offsets, Mask, Unread);
    else
      copyLanes<uint8_t>(Memory, File + Register, Offsets, Mask, Unread);
  };
  Copy(Start - Lowest, T.File, 0xcdcdcdcd);
  if (uint8_t *Shadow = shadow(Bias + Highest, Bytes))
    Copy(Shadow - Highest, T.Undefined, ~0u);
  else if (T.Checking && Kind == Access::Read)
    for (unsigned Lane : SetBits(Mask))
      store<uint32_t>(T.Undefined + Register + Lane * 4, ~lowBits(Bytes * 8));
}

LaneBits Port::update(const AtomicOperation &Op, unsigned Lane, uint64_t Offset,
                      unsigned First, unsigned Second) {
  uint8_t *At = locate(Lane, Offset, 4);
  if (!At)
    return {};
  LaneBits Old = {Op.apply(At, T.dword(First), T.dword(Second), Lane), 0};
  if (uint8_t *Shadow = shadow(Offset, 4)) {
    constexpr unsigned Exchange = 4;
    Old.Undefined = load<uint32_t>(Shadow) ? ~0u : 0;
    uint32_t Kept = field(M.Descriptor, 11, 8) == Exchange ? 0 : Old.Undefined;
    store(Shadow, Op.operands() && T.undefinedDword(First) ? ~0u : Kept);
  }
  return Old;
}

/// The lanes of a scattered message, and the address that each sent.
struct Scatter {
  Scatter(const Message &M, unsigned Lanes, uint32_t Enabled,
          unsigned Alignment)
      : Registers(Lanes / 8), Mask(Enabled & lowBits(Lanes)),
        Data(M.body() + Lanes * 4) {
    // Copied, since the reply may overwrite the payload.
    // The register file is long enough for sixteen in any case.
    std::memcpy(Offsets, M.T.File + M.body(), sizeof(Offsets));
    uint32_t Suspect = 0;
    for (unsigned Lane = 0; Lane != Lanes; ++Lane)
      Suspect |= Offsets[Lane] & (Alignment - 1);
    for (unsigned Lane = 0; M.T.Checking && Lane != Lanes; ++Lane)
      Suspect |= M.T.undefinedDword(M.body() + Lane * 4);
    for (unsigned Lane : SetBits(Suspect ? Mask : 0)) {
      M.T.definedDword(M.body() + Lane * 4, "an address", Lane);
      if (!(Offsets[Lane] & (Alignment - 1)))
        continue;
      M.T.report(Rule::Alignment,
                 format("offset %u is not a multiple of 4", Offsets[Lane]),
                 Lane);
      Offsets[Lane] &= -Alignment;
    }
  }

  unsigned Registers;
  uint32_t Mask;
  /// The place of the registers that follow the addresses.
  unsigned Data;
  uint32_t Offsets[16];
};

/// An untyped message's header has a mask of its own in dword 7.
uint32_t untypedMask(const Message &M) {
  return M.hasHeader() ? M.header(7, "a message's lanes", M.Mask & 0xffff)
                       : M.Mask;
}

void untypedTransfer(const Message &M, Access Kind) {
  unsigned Mode = field(M.Descriptor, 13, 12);
  unsigned Channels = ~field(M.Descriptor, 11, 8) & 0xf;
  if (Mode == 0)
    M.T.fail(Rule::Unsupported, "a SIMD4x2 untyped message");
  if (Mode == 3 || !Channels ||
      (Kind == Access::Write && (Channels & (Channels + 1))))
    M.T.fail(Rule::Message, "illegal SIMD mode or channel mask");
  unsigned Lanes = Mode == 1 ? 16 : 8;
  unsigned DataRegisters = __builtin_popcount(Channels) * Lanes / 8;
  if (Kind == Access::Write)
    M.requireLengths("untyped write", Lanes / 8 + DataRegisters, 0);
  else
    M.requireLengths("untyped read", Lanes / 8, DataRegisters);

  Scatter S(M, Lanes, untypedMask(M), 4);
  if (!S.Mask)
    return;
  Port P(M, M.surfaceIndex(), Kind, /*NeedsRaw=*/true);
  unsigned Data = Kind == Access::Write ? S.Data : M.Reply;
  for (unsigned Channel : SetBits(Channels)) {
    P.transfer(S.Offsets, S.Mask, Channel * 4, 4, Data);
    Data += Lanes * 4;
  }
}

void untypedAtomic(const Message &M) {
  AtomicOperation Op(M);
  unsigned Lanes = bit(M.Descriptor, 12) ? 8 : 16;
  bool Returns = bit(M.Descriptor, 13);
  M.requireLengths("untyped atomic", (1 + Op.operands()) * Lanes / 8,
                   Returns * Lanes / 8);
  Scatter S(M, Lanes, untypedMask(M), 4);
  if (!S.Mask)
    return;
  Port P(M, M.surfaceIndex(), Access::Atomic, /*NeedsRaw=*/true);
  LaneBits Old[16];
  for (unsigned Lane : SetBits(S.Mask))
    Old[Lane] = P.update(Op, Lane, S.Offsets[Lane], S.Data + Lane * 4,
                         S.Data + (Lanes + Lane) * 4);
  for (unsigned Lane : SetBits(Returns ? S.Mask : 0))
    M.T.setDword(M.Reply + Lane * 4, Old[Lane].Value, Old[Lane].Undefined);
}

/// \p Unit is the size of what the offsets count.
void scatteredTransfer(const Message &M, Access Kind, const char *Name,
                       unsigned Bytes, unsigned Unit) {
  unsigned Lanes = bit(M.Descriptor, 8) ? 16 : 8, Registers = Lanes / 8;
  bool Write = Kind == Access::Write;
  M.requireLengths(Name, Write ? 2 * Registers : Registers,
                   Write ? 0 : Registers);
  Scatter S(M, Lanes, M.Mask, 1);
  if (!S.Mask)
    return;
  uint32_t Start = M.hasHeader() ? M.header(2, "an address") : 0;
  Port P(M, M.surfaceIndex(), Kind, /*NeedsRaw=*/false);
  for (uint32_t &Offset : S.Offsets)
    Offset = std::min<uint64_t>(uint64_t(Start + Offset) * Unit, UINT32_MAX);
  P.transfer(S.Offsets, S.Mask, 0, Bytes, Write ? S.Data : M.Reply);
}

void byteScattered(const Message &M, Access Kind) {
  unsigned SizeCode = field(M.Descriptor, 11, 10);
  if (SizeCode == 3)
    M.T.fail(Rule::Message, "reserved data size");
  scatteredTransfer(M, Kind, "byte scattered message", 1 << SizeCode, 1);
}

void dwordScattered(const Message &M, Access Kind) {
  if (!bit(M.Descriptor, 9))
    M.T.fail(Rule::Message, "reserved block size");
  // Beignet, commit f766b48b.
  if (M.Target == SharedFunction::ConstantCache &&
      M.T.L.Dev.Family == Device::BayTrail)
    M.T.report(Rule::Message, "dword scattered reads through the constant "
                              "cache hang Bay Trail");
  scatteredTransfer(M, Kind, "dword scattered message", 4, 4);
}

/// Moves dwords \p First up to \p End of the data registers. The mask repeats
/// every 16 dwords.
void blockTransfer(const Message &M, unsigned Index, Access Kind,
                   uint64_t Offset, unsigned First, unsigned End,
                   uint32_t Mask) {
  if (!Mask)
    return;
  Port P(M, Index, Kind, /*NeedsRaw=*/false);
  unsigned Data = Kind == Access::Write ? M.body() : M.Reply;
  for (unsigned Dword = First; Dword < End; Dword += 16, Offset += 64)
    if (uint32_t Lanes = Mask >> First & lowBits(std::min(16u, End - Dword)))
      P.transfer(Consecutive, Lanes, Offset, 4, Data + Dword * 4);
}

/// A read returns a whole oword if any of its four lanes is enabled.
uint32_t wholeOwords(uint32_t Mask) {
  Mask |= Mask >> 1;
  return ((Mask | Mask >> 2) & 0x1111) * 15;
}

void requireBlockLengths(const Message &M, const char *Name, Access Kind,
                         unsigned Registers) {
  M.requireHeader(Name);
  bool Write = Kind == Access::Write;
  M.requireLengths(Name, Write ? Registers : 0, Write ? 0 : Registers);
}

void owordBlock(const Message &M, Access Kind, bool Aligned) {
  unsigned SizeCode = field(M.Descriptor, 10, 8);
  if (SizeCode > 4)
    M.T.fail(Rule::Message, "reserved block size");
  unsigned First = SizeCode == 1 ? 4 : 0;
  unsigned End = First + (SizeCode < 2 ? 4 : 2 << SizeCode);
  requireBlockLengths(M, "oword block message", Kind, (End + 7) / 8);

  uint32_t Mask = !Aligned               ? 0xffff
                  : Kind == Access::Read ? wholeOwords(M.Mask)
                                         : M.Mask;
  if (!Mask)
    return;
  uint64_t Offset = uint64_t(M.header(2, "an address")) * (Aligned ? 16 : 1);
  if (Offset % 4)
    M.T.report(Rule::Alignment,
               format("offset %lu is not a multiple of 4", Offset));
  blockTransfer(M, M.surfaceIndex(), Kind, Offset & ~3ull, First, End, Mask);
}

void scratchBlock(const Message &M) {
  Access Kind = bit(M.Descriptor, 17) ? Access::Write : Access::Read;
  unsigned Registers = field(M.Descriptor, 13, 12) + 1;
  if (Registers == 3)
    M.T.fail(Rule::Message, "reserved block size");
  requireBlockLengths(M, "scratch message", Kind, Registers);
  bool ByOword = Kind == Access::Read && !bit(M.Descriptor, 16);
  blockTransfer(M, StatelessIndex, Kind,
                field(M.Descriptor, 11, 0) * RegisterBytes, 0, Registers * 8,
                ByOword ? wholeOwords(M.Mask) : M.Mask);
}

void fence(const Message &M) {
  Thread &T = M.T;
  bool Commits = bit(M.Descriptor, 13);
  M.requireHeader("a fence");
  M.requireLengths("fence", 0, Commits);
  M.Cost.begin(Traffic::Fence, /*IsWrite=*/false);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  if (M.Target != SharedFunction::DataCache)
    return;
  T.G.beginFence(T);
  // Mesa relies on a fence that asks for no reply (elk_fs_nir.cpp).
  if (!Commits)
    T.G.completeFence(T);
  else if (T.G.watchesWrites())
    T.FenceReply = M.Reply / RegisterBytes;
}

/// Returns false if the shared function has no such message.
bool executeFirstPort(const Message &M, unsigned MessageType) {
  bool HasUntyped = !M.T.L.Dev.isHaswell();
  switch (MessageType) {
  case 0:
  case 1:
    owordBlock(M, Access::Read, /*Aligned=*/MessageType == 0);
    return true;
  case 8:
    owordBlock(M, Access::Write, /*Aligned=*/true);
    return true;
  case 3:
  case 11:
    dwordScattered(M, MessageType == 3 ? Access::Read : Access::Write);
    return true;
  case 4:
  case 12:
    byteScattered(M, MessageType == 4 ? Access::Read : Access::Write);
    return true;
  case 5:
  case 13:
    if (HasUntyped)
      untypedTransfer(M, MessageType == 5 ? Access::Read : Access::Write);
    return HasUntyped;
  case 6:
    if (HasUntyped)
      untypedAtomic(M);
    return HasUntyped;
  case 7:
    fence(M);
    return true;
  case 2:
  case 10:
    M.T.fail(Rule::Unsupported, "an oword dual block message");
  default:
    return false;
  }
}

} // namespace

void executeDataPort(const Message &M) {
  unsigned MessageType = field(M.Descriptor, 17, 14);
  bool Haswell = M.T.L.Dev.isHaswell();
  bool IsTyped = MessageType == 5 || MessageType == 6 || MessageType == 13;
  if (M.Target == SharedFunction::DataCache) {
    if (bit(M.Descriptor, 18))
      return scratchBlock(M);
    if (executeFirstPort(M, MessageType))
      return;
  } else if (M.Target == SharedFunction::ConstantCache) {
    if (MessageType <= 3 && executeFirstPort(M, MessageType))
      return;
  } else if (Haswell == (M.Target == SharedFunction::DataCache1)) {
    if (IsTyped)
      return executeTyped(M, MessageType);
    if (!Haswell && MessageType == 7)
      return fence(M);
    if (Haswell && (MessageType == 1 || MessageType == 9))
      return untypedTransfer(M,
                             MessageType == 1 ? Access::Read : Access::Write);
    if (Haswell && MessageType == 2)
      return untypedAtomic(M);
    if (MessageType == 4 || MessageType == 10)
      M.T.fail(Rule::Unsupported, "a media block message");
  }
  M.T.fail(Rule::Message,
           format("on %s, shared function %u has no compute message of type %u",
                  M.T.L.Dev.Name, unsigned(M.Target), MessageType));
}

} // namespace gen7::sim
