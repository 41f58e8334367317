//===- Gen7ExpandMessage.cpp - Build payloads and sends -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A payload is a REG_SEQUENCE and a reply is taken apart by sub-register
/// copies, so the coalescer can have values computed in their place.
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7Subtarget.h"
#include "Utils/Gen7Functions.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using Gen7::Message;
using Gen7::OpName;
using Gen7::OwordBytes;

namespace {
class MessageExpander {
public:
  explicit MessageExpander(MachineInstr &MI);
  void run();

private:
  using Part = TargetInstrInfo::RegSubRegPair;

  unsigned getPartGRFs() const { return Lanes / 8; }
  Register createTuple(unsigned GRFs) {
    return MRI.createVirtualRegister(Gen7RegisterInfo::getTupleClass(GRFs));
  }
  MachineInstrBuilder build(unsigned Opcode) {
    return BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(Opcode));
  }
  Part getPart(const MachineOperand &Value, unsigned FirstLane = 0);
  Register join(ArrayRef<Part> Parts);
  Register createSend(unsigned Opcode, Message Msg, Register Payload,
                      unsigned FirstLane = 0);
  void send(unsigned Opcode, Message Msg);
  unsigned getNumUsedResults() const;
  unsigned getNumCoordinates() const;
  bool isLocal() const { return Surface == Gen7::LocalMemorySurface; }
  unsigned getReadOpcode() const {
    return isLocal() ? Gen7::READ_LOCAL : Gen7::READ_DATA;
  }
  Message getBlockRead(unsigned Owords) const;
  Register getRamp(unsigned Owords);
  std::optional<MachineOperand> getBlockStart(MachineInstr &Send);
  MachineInstr *findLowerNeighbour();
  void readBlock();
  void writeImage();

  MachineInstr &MI;
  const Gen7Subtarget &ST;
  const Gen7InstrInfo &TII;
  MachineRegisterInfo &MRI;
  Gen7Function Function;
  unsigned Surface, Option, Sampler;
  ArrayRef<MachineOperand> Results, Values;
  /// All lanes read one address, so eight unmasked ones will do.
  bool IsUniform;
  unsigned Lanes;
};
} // namespace

MessageExpander::MessageExpander(MachineInstr &MI)
    : MI(MI), ST(MI.getMF()->getSubtarget<Gen7Subtarget>()),
      TII(*ST.getInstrInfo()), MRI(MI.getMF()->getRegInfo()) {
  ArrayRef<MachineOperand> Operands(MI.operands_begin(), MI.operands_end());
  Results = Operands.take_front(MI.getNumExplicitDefs());
  Function = Gen7Function(Gen7::getImm(MI, OpName::function));
  Surface = Gen7::getImm(MI, OpName::surface);
  Option = Gen7::getImm(MI, OpName::option);
  Sampler = Gen7::getImm(MI, OpName::sampler);
  Values = Operands.drop_front(MI.getDesc().getNumOperands());
  IsUniform = !Results.empty() &&
              !ST.getRegisterInfo()->isVector(Results[0].getReg(), MRI);
  Lanes = IsUniform || Function == Gen7Function::TypedWrite ? 8 : ST.getWidth();
}

MessageExpander::Part MessageExpander::getPart(const MachineOperand &Value,
                                               unsigned FirstLane) {
  if (Value.isReg() && ST.getRegisterInfo()->isVector(Value.getReg(), MRI))
    return {Value.getReg(),
            Lanes == ST.getWidth()
                ? 0
                : Gen7RegisterInfo::getPartIndex(FirstLane / 8, 1)};
  Register Broadcast = createTuple(getPartGRFs());
  TII.buildMove(*MI.getParent(), MI, MI.getDebugLoc(), Broadcast,
                Value.isReg() ? MachineOperand::CreateReg(Value.getReg(), false)
                              : Value);
  return Broadcast;
}

Register MessageExpander::join(ArrayRef<Part> Parts) {
  if (Parts.size() == 1)
    return Parts[0].Reg;
  Register Payload = createTuple(Parts.size() * getPartGRFs());
  MachineInstrBuilder Sequence = build(Gen7::REG_SEQUENCE).addDef(Payload);
  for (auto [Index, P] : enumerate(Parts))
    Sequence.addReg(P.Reg, {}, P.SubReg)
        .addImm(Gen7RegisterInfo::getPartIndex(Index, getPartGRFs()));
  return Payload;
}

/// Returns the reply, if there is one.
Register MessageExpander::createSend(unsigned Opcode, Message Msg,
                                     Register Payload, unsigned FirstLane) {
  MachineInstrBuilder Send = build(Opcode);
  Register Reply;
  if (Msg.getReplyRegisters()) {
    Reply = createTuple(Msg.getReplyRegisters());
    Send.addDef(Reply);
  }
  Send.addReg(Payload)
      .addImm(to_underlying(Msg.Function))
      .addImm(Msg.Descriptor)
      .addImm(Lanes)
      .addImm(FirstLane)
      .cloneMemRefs(MI);
  if (!IsUniform)
    Gen7::setMasked(*Send);
  return Reply;
}

void MessageExpander::send(unsigned Opcode, Message Msg) {
  SmallVector<Part> Parts;
  for (const MachineOperand &Value :
       Values.take_front(Msg.getPayloadRegisters() / getPartGRFs()))
    Parts.push_back(getPart(Value));
  Register Reply = createSend(Opcode, Msg, join(Parts));

  unsigned Returned = Msg.getReplyRegisters() / getPartGRFs();
  for (auto [Index, Result] : enumerate(Results)) {
    if (Index >= Returned) {
      build(Gen7::IMPLICIT_DEF).addDef(Result.getReg());
      continue;
    }
    MachineOperand From = MachineOperand::CreateReg(Reply, false);
    if (Returned > 1)
      From.setSubReg(Gen7RegisterInfo::getPartIndex(Index, getPartGRFs()));
    if (IsUniform)
      TII.buildMove(*MI.getParent(), MI, MI.getDebugLoc(), Result.getReg(),
                    From, Gen7Mod::FirstLane);
    else
      build(Gen7::COPY).addDef(Result.getReg()).add(From);
  }
}

/// One more than the last result that is read.
unsigned MessageExpander::getNumUsedResults() const {
  unsigned Count = Results.size();
  while (Count && MRI.use_nodbg_empty(Results[Count - 1].getReg()))
    --Count;
  return Count;
}

/// Like Mesa, we send as many coordinates as the surface has dimensions.
unsigned MessageExpander::getNumCoordinates() const {
  const gen7::KernelInfo &Info =
      MI.getMF()->getInfo<Gen7MachineFunctionInfo>()->getKernelInfo();
  if (Surface >= Info.Surfaces.size() ||
      Info.Surfaces[Surface].Index >= Info.Arguments.size())
    return 3;
  const gen7::Argument &Image = Info.Arguments[Info.Surfaces[Surface].Index];
  return Image.imageType() == gen7::ImageType::Image2D ? 2 : 3;
}

/// A typed message has 8 lanes, and a header whose last dword masks them.
void MessageExpander::writeImage() {
  unsigned Coordinates = getNumCoordinates();
  Register Zeros = getPart(MachineOperand::CreateImm(0)).Reg;
  Register Header = createTuple(1);
  build(Gen7::SET_DWORD).addDef(Header).addReg(Zeros).addImm(7).addImm(0xffff);
  for (unsigned First = 0; First < ST.getWidth(); First += Lanes) {
    SmallVector<Part> Parts = {Header};
    for (const MachineOperand &Value : concat<const MachineOperand>(
             Values.take_front(Coordinates), Values.take_back(4)))
      Parts.push_back(getPart(Value, First));
    createSend(Gen7::WRITE_DATA,
               Message::typedWrite(ST, Surface, First, Coordinates),
               join(Parts), First);
  }
}

/// Splits an offset into a register, which may be none, and a constant.
static std::pair<Register, uint32_t>
splitOffset(const MachineOperand &Offset, const MachineRegisterInfo &MRI) {
  if (Offset.isImm())
    return {Register(), Offset.getImm()};
  const MachineInstr &Def = *MRI.getVRegDef(Offset.getReg());
  bool Adds =
      Def.getOpcode() == Gen7::ADD_D ||
      (Def.getOpcode() == Gen7::OR && Def.getFlag(MachineInstr::Disjoint));
  if ((!Adds && Def.getOpcode() != Gen7::MOV) ||
      Gen7::getModifiers(Def, 0).getImm() || Gen7::getControl(Def).getImm() ||
      (Adds && !Gen7::getSource(Def, 1).isImm()))
    return {Offset.getReg(), 0};
  auto [Base, Constant] = splitOffset(Gen7::getSource(Def, 0), MRI);
  return {Base, Constant + (Adds ? Gen7::getSource(Def, 1).getImm() : 0)};
}

/// Local memory has no block messages, but there each lane can read one dword.
Message MessageExpander::getBlockRead(unsigned Owords) const {
  return isLocal() ? Message::untypedRead(ST, Surface, Lanes, 1)
                   : Message::unalignedBlockRead(
                         Gen7::SharedFunction::DataCache, Surface, Owords);
}

/// The offsets of the dwords of one or two owords, in eight lanes. Both ramps
/// are made once, at the very start of the function.
Register MessageExpander::getRamp(unsigned Owords) {
  MachineBasicBlock &Entry = MI.getMF()->front();
  const unsigned Steps[] = {Gen7::LANE_ID, Gen7::SHL, Gen7::AND};
  // Other arithmetic on vectors is masked.
  auto IsStep = [&](unsigned Opcode, const MachineInstr &Step) {
    return Step.getOpcode() == Opcode && !Gen7::isMasked(Step) &&
           ST.getRegisterInfo()->isVector(Step.getOperand(0).getReg(), MRI);
  };
  if (!hasNItemsOrMore(Entry, 3) ||
      !std::equal(std::begin(Steps), std::end(Steps), Entry.begin(), IsStep)) {
    auto Add = [&, Start = Entry.begin()](unsigned Opcode, Register Result) {
      return BuildMI(Entry, Start, DebugLoc(), TII.get(Opcode), Result);
    };
    Register Ids = createTuple(ST.getVectorGRFs()), Long = createTuple(1);
    Add(Steps[0], Ids).addImm(0);
    Part First = getPart(MachineOperand::CreateReg(Ids, /*isDef=*/false));
    Add(Steps[1], Long)
        .addReg(First.Reg, {}, First.SubReg)
        .addImm(0)
        .addImm(2)
        .addImm(0)
        .addImm(0);
    Add(Steps[2], createTuple(1))
        .addReg(Long)
        .addImm(0)
        .addImm(OwordBytes - 1)
        .addImm(0)
        .addImm(0);
  }
  return std::next(Entry.begin(), Owords == 2 ? 1 : 2)->getOperand(0).getReg();
}

/// If \p Send reads a block of one oword from our surface, its offset.
std::optional<MachineOperand>
MessageExpander::getBlockStart(MachineInstr &Send) {
  if (Send.getOpcode() != getReadOpcode() ||
      Gen7::getMessage(Send).Function != getBlockRead(1).Function ||
      Gen7::getMessage(Send).Descriptor != getBlockRead(1).Descriptor)
    return std::nullopt;
  const MachineOperand &Payload = Gen7::getOperand(Send, OpName::payload);
  if (!isLocal())
    return Payload;
  MachineInstr &Sum = *MRI.getVRegDef(Payload.getReg());
  if (Sum.getOpcode() != Gen7::ADD_D ||
      Gen7::getSource(Sum, 0).getReg() != getRamp(1))
    return std::nullopt;
  return Gen7::getSource(Sum, 1);
}

/// A recent block read that ends where this one starts, and has room for it.
MachineInstr *MessageExpander::findLowerNeighbour() {
  constexpr unsigned MaxDistance = 64;
  if (MI.hasOrderedMemoryRef())
    return nullptr;
  auto Wanted = splitOffset(Values[0], MRI);
  Wanted.second -= OwordBytes;
  unsigned Distance = 0;
  for (MachineInstr &Earlier : instructionsWithoutDebug(
           std::next(MI.getReverseIterator()), MI.getParent()->instr_rend())) {
    if (++Distance > MaxDistance || Earlier.isLoadFoldBarrier() ||
        Earlier.hasOrderedMemoryRef())
      break;
    if (std::optional<MachineOperand> Start = getBlockStart(Earlier);
        Start && splitOffset(*Start, MRI) == Wanted)
      return &Earlier;
  }
  return nullptr;
}

/// Four or eight dwords come in one register. The header has the offset in
/// dword 2; its other fields serve only stateless access (Sandy Bridge PRM
/// volume 4 part 1, 3.9.2).
void MessageExpander::readBlock() {
  MachineInstr *Shared = findLowerNeighbour();
  Register Reply;
  if (Shared) {
    Reply = Gen7::getReg(*Shared, OpName::reply);
    Gen7::getOperand(*Shared, OpName::descriptor)
        .setImm(getBlockRead(2).Descriptor);
    if (isLocal())
      Gen7::getSource(*MRI.getVRegDef(Gen7::getReg(*Shared, OpName::payload)),
                      0)
          .setReg(getRamp(2));
    Shared->cloneMergedMemRefs(*MI.getMF(), {Shared, &MI});
  } else if (isLocal()) {
    Register Ramp = getRamp(1), Offsets = createTuple(1);
    build(Gen7::ADD_D)
        .addDef(Offsets)
        .addReg(Ramp)
        .addImm(0)
        .add(Values[0])
        .addImm(0)
        .addImm(0);
    Reply = createSend(Gen7::READ_LOCAL, getBlockRead(1), Offsets);
  } else {
    Reply =
        createSend(Gen7::READ_DATA, getBlockRead(1), getPart(Values[0]).Reg);
  }
  unsigned Start = Shared ? OwordBytes : 0;
  for (auto [Index, Result] : enumerate(Results))
    TII.buildMove(*MI.getParent(), MI, MI.getDebugLoc(), Result.getReg(),
                  MachineOperand::CreateReg(Reply, false),
                  Gen7Mod::FirstLane | (Start + 4 * Index)
                                           << Gen7Mod::PartShift);
}

void MessageExpander::run() {
  unsigned Read = getReadOpcode();
  unsigned Used = getNumUsedResults();
  switch (Function) {
  case Gen7Function::Read:
    // A block may be checked against its surface as a whole, so it must all be
    // asked for.
    if (IsUniform && Option == 4)
      return readBlock();
    if (!MI.hasOrderedMemoryRef())
      Option = std::clamp(Used, 1U, Option);
    return send(Read, Message::untypedRead(ST, Surface, Lanes, Option));
  case Gen7Function::Write:
    return send(Gen7::WRITE_DATA,
                Message::untypedWrite(ST, Surface, Lanes, Option));
  case Gen7Function::ReadBytes:
    return send(Read, Message::byteRead(Surface, Lanes, Option));
  case Gen7Function::WriteBytes:
    return send(Gen7::WRITE_DATA, Message::byteWrite(Surface, Lanes, Option));
  case Gen7Function::Atomic:
    return send(Used ? Gen7::ATOMIC : Gen7::WRITE_DATA,
                Message::untypedAtomic(ST, Surface, Lanes,
                                       Gen7::AtomicOp(Option), Used));
  case Gen7Function::TypedWrite:
    return writeImage();
  default:
    return send(Gen7::READ_SAMPLER,
                Message::sampler(Gen7::SamplerOp(Option), Surface, Sampler,
                                 Lanes, Values.size()));
  }
}

void Gen7::expandMessage(MachineInstr &MI) {
  if (isSubGroupFunction(Gen7Function(getImm(MI, OpName::function))))
    return expandBlock(MI);
  MessageExpander(MI).run();
}
