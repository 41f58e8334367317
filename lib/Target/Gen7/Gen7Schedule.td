//===- Gen7Schedule.td - Scheduling models -----------------*- tablegen -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// One thread's view of an execution unit, in EU clocks. Its instructions issue
// in order, one at a time; the two pipes work together only for different
// threads. Arithmetic figures are from Mesa's elk_ir_performance.cpp, and those
// of messages from its elk_schedule_instructions.cpp.
//
//===----------------------------------------------------------------------===//

// Each of these is for an instruction that writes one register. Its twin with
// the suffix "Wide" is for one that writes two.
foreach width = ["", "Wide"] in {
  def WriteIntALU#width : SchedWrite;
  def WriteFloatALU#width : SchedWrite;
  def WriteDoubleALU#width : SchedWrite;
  def WriteCompare#width : SchedWrite;  // Until the flag can be read.
  def WriteMath#width : SchedWrite;
  def WriteLongMath#width : SchedWrite; // pow and fdiv.
  def WriteIntDivide#width : SchedWrite;
}

def WriteBranch : SchedWrite;
def WriteSendData : SchedWrite;
def WriteSendLocal : SchedWrite;
def WriteSendSampler : SchedWrite; // Also the constant cache.
def WriteSendScratch : SchedWrite;
def WriteSendGateway : SchedWrite;

class Gen7Model : SchedMachineModel {
  let IssueWidth = 1;
  let MicroOpBufferSize = 0;
  let LoadLatency = 300;
  let CompleteModel = false;
}

// A scoreboard lets results arrive in any order.
class Gen7WriteRes<SchedWrite write, ProcResourceKind unit, int occupancy,
                   int latency> : WriteRes<write, [unit]> {
  let ReleaseAtCycles = [occupancy];
  let Latency = latency;
  let RetireOOO = true;
}

// The second register follows the first through the pipe.
multiclass PerRegister<SchedWrite write, ProcResourceKind unit, int occupancy,
                       int latency> {
  def : Gen7WriteRes<write, unit, occupancy, latency>;
  def : Gen7WriteRes<!cast<SchedWrite>(!cast<string>(write)#"Wide"), unit,
                     !mul(occupancy, 2), !add(latency, occupancy)>;
}

multiclass Timing<SchedMachineModel model, int intLatency, int doubleOccupancy,
                  int branchOccupancy, int dataLatency> {
  let SchedModel = model in {
    let BufferSize = 0 in {
      def FPU : ProcResource<1>;
      def Math : ProcResource<1>;
      def Send : ProcResource<1>;
    }
    defvar Arithmetic = !cast<ProcResourceKind>(NAME#"FPU");
    defvar Extended = !cast<ProcResourceKind>(NAME#"Math");
    defvar Port = !cast<ProcResourceKind>(NAME#"Send");

    defm : PerRegister<WriteIntALU, Arithmetic, 2, intLatency>;
    defm : PerRegister<WriteFloatALU, Arithmetic, 2, !add(intLatency, 2)>;
    // Estimated from the peak rates of doubles.
    defm : PerRegister<WriteDoubleALU, Arithmetic, doubleOccupancy,
                       !add(intLatency, doubleOccupancy)>;
    defm : PerRegister<WriteCompare, Arithmetic, 2, !add(intLatency, 8)>;
    defm : PerRegister<WriteMath, Extended, 2, !add(intLatency, 2)>;
    defm : PerRegister<WriteLongMath, Extended, 4, !add(intLatency, 10)>;
    defm : PerRegister<WriteIntDivide, Extended, 26, 28>;
    def : Gen7WriteRes<WriteBranch, Arithmetic, branchOccupancy,
                       branchOccupancy>;

    def : Gen7WriteRes<WriteSendData, Port, 2, dataLatency>;
    // No source gives a figure for local memory. It is part of the L3 cache, so
    // it is taken to cost what a scratch read that hits there does.
    def : Gen7WriteRes<WriteSendLocal, Port, 2, 50>;
    def : Gen7WriteRes<WriteSendSampler, Port, 2, 140>;
    def : Gen7WriteRes<WriteSendScratch, Port, 2, 50>;
    def : Gen7WriteRes<WriteSendGateway, Port, 2, 90>;
  }
}

def IvyBridgeModel : Gen7Model;
def BayTrailModel : Gen7Model;
def HaswellModel : Gen7Model;

defm IVB : Timing<IvyBridgeModel, intLatency=12, doubleOccupancy=4,
                  branchOccupancy=2, dataLatency=583>;
defm BYT : Timing<BayTrailModel, intLatency=12, doubleOccupancy=8,
                  branchOccupancy=2, dataLatency=583>;
defm HSW : Timing<HaswellModel, intLatency=10, doubleOccupancy=4,
                  branchOccupancy=6, dataLatency=300>;
