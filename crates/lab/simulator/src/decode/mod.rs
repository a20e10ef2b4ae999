//! Turns an encoding into all that running and timing it needs, once for each address.
//!
//! A 32-bit encoding has its first halfword on top. Section numbers are those of the ARMv7-M
//! Architecture Reference Manual.

mod classify;
mod dsp;
mod floating;
mod supplement;
mod transfer;

use std::rc::Rc;

use armagnac::core::{ArmVersion, Condition, ItState};
use armagnac::decoder::InstructionDecode;
use armagnac::instructions::{Instruction, InstructionSize};

pub(crate) use classify::{Cost, Traits};
pub(crate) use floating::{FPSCR, S0};
pub(crate) use transfer::{Data, Transfer};

use crate::{Core, FaultKind};
use scruple_targets::InstructionSet;

pub(crate) const SP: u8 = 13;
pub(crate) const LR: u8 = 14;
pub(crate) const PC: u8 = 15;

/// Bits `high` down to `low` of an encoding.
pub(crate) const fn bits(encoding: u32, high: u32, low: u32) -> u32 {
    (encoding >> low) & (u32::MAX >> (31 - high + low))
}

pub(crate) const fn bit(encoding: u32, position: u32) -> bool {
    encoding >> position & 1 != 0
}

/// Whether an instruction that starts with this halfword has a second one.
pub(crate) const fn is_wide(first: u16) -> bool {
    first >= 0xe800
}

/// Who executes an instruction.
pub(crate) enum Action {
    Engine(Rc<dyn Instruction>),
    /// The engine's bus knows no faults, wait states or timers, so loads and stores use ours.
    Transfer(Transfer),
    Control(Control),
}

/// Instructions that act on state which the machine keeps.
#[derive(Clone, Copy)]
pub(crate) enum Control {
    Nothing,
    IfThen(u8),
    Breakpoint(u8),
    WaitForInterrupt,
    /// One or two moves, each to a register and from one, of which some are floating-point.
    Copy([Option<[u8; 2]>; 2]),
    Constant {
        register: u8,
        value: u32,
    },
    ReadSpecial {
        register: u8,
        special: u8,
    },
    WriteSpecial {
        register: u8,
        special: u8,
        mask: u8,
    },
}

pub(crate) struct Decoded {
    pub action: Action,
    pub traits: Traits,
    pub encoding: u32,
    /// In bytes.
    pub size: u8,
    /// Most 16-bit encodings set the flags only outside an `IT` block.
    pub in_it_block: bool,
    pub in_flash: bool,
    /// Unconditional arithmetic that takes a cycle and leaves the stack pointer alone.
    pub is_plain: bool,
    /// A conditional branch's own condition.
    pub condition: Option<Condition>,
}

pub(crate) struct Decoder {
    core: Core,
    engine: supplement::Supplemented,
}

impl Decoder {
    pub fn new(core: Core) -> Self {
        let (version, dsp): (_, &[_]) = match core.architecture() {
            InstructionSet::V6M => (ArmVersion::V6M, &[]),
            InstructionSet::V7M | InstructionSet::V8MBaseline => (ArmVersion::V7M, &[]),
            InstructionSet::V7EM | InstructionSet::V8MMainline => (ArmVersion::V7EM, dsp::RULES),
        };
        Self { core, engine: supplement::Supplemented::new(version, dsp) }
    }

    pub fn decode(&self, encoding: u32, it: ItState, in_flash: bool) -> Result<Decoded, FaultKind> {
        let action = self.action(encoding, it).ok_or_else(|| self.refusal(encoding, it))?;
        let (traits, condition) = match &action {
            Action::Transfer(transfer) => (Traits::of_transfer(transfer), None),
            Action::Engine(instruction) => (Traits::of(encoding), instruction.condition()),
            &Action::Control(Control::Copy(pairs)) => (Traits::of_copy(pairs), None),
            Action::Control(_) => (Traits::of(encoding), None),
        };
        let size = if encoding > 0xffff { 4 } else { 2 };
        let is_plain = matches!(action, Action::Engine(_))
            && traits.cost == Cost::Simple
            && !traits.moves_stack()
            && !it.in_it_block();
        Ok(Decoded {
            is_plain,
            action,
            traits,
            encoding,
            size,
            in_it_block: it.in_it_block(),
            in_flash,
            condition,
        })
    }

    fn action(&self, encoding: u32, it: ItState) -> Option<Action> {
        let (exists, may_have_fpu) = match self.core.architecture() {
            InstructionSet::V6M => (in_armv6m(encoding), false),
            InstructionSet::V8MBaseline => (in_armv6m(encoding) || baseline_adds(encoding), false),
            InstructionSet::V7M => (!is_ordered(encoding), false),
            InstructionSet::V7EM => (!is_ordered(encoding), true),
            InstructionSet::V8MMainline => (true, true),
        };
        if floating::is_floating(encoding) && may_have_fpu {
            return floating::action(encoding);
        }
        if is_trap(encoding) || is_coprocessor(encoding) || !exists {
            return None;
        }
        if let Some(control) = control(encoding) {
            return Some(Action::Control(control));
        }
        if transfer::is_transfer(encoding) {
            return Transfer::decode(encoding).map(Action::Transfer);
        }
        let size = if encoding > 0xffff { InstructionSize::Ins32 } else { InstructionSize::Ins16 };
        self.engine.try_decode(encoding, size, it).ok().map(Action::Engine)
    }

    fn refusal(&self, encoding: u32, it: ItState) -> FaultKind {
        if is_trap(encoding) {
            FaultKind::Trap
        } else if Self::new(Core::M33).action(encoding, it).is_some() {
            FaultKind::WrongCore { encoding, core: self.core }
        } else if floating::is_floating(encoding) {
            FaultKind::FloatingPoint { encoding, name: floating::name(encoding) }
        } else {
            FaultKind::UnknownInstruction { encoding }
        }
    }
}

fn is_trap(encoding: u32) -> bool {
    encoding >> 8 == 0xde || encoding & 0xfff0_f000 == 0xf7f0_a000
}

fn is_coprocessor(encoding: u32) -> bool {
    encoding & 0xec00_0000 == 0xec00_0000
}

/// ARMv6-M has the 16-bit encodings but for `CBZ` and `IT`, and of the others only `BL`, `MSR`,
/// `MRS` and the barriers.
fn in_armv6m(encoding: u32) -> bool {
    match encoding {
        0xbf00..=0xbfff => encoding & 0xf == 0,
        0..=0xffff => encoding & 0xf500 != 0xb100,
        0xf3bf_8f40..=0xf3bf_8f6f => true,
        _ => {
            encoding & 0xf800_d000 == 0xf000_d000
                || matches!(
                    control(encoding),
                    Some(Control::ReadSpecial { .. } | Control::WriteSpecial { .. })
                )
        }
    }
}

/// ARMv8-M's `LDA` and `STL`, and their exclusive forms.
fn is_ordered(encoding: u32) -> bool {
    encoding & 0xffe0_0f80 == 0xe8c0_0f80
}

/// What ARMv8-M Baseline has besides: `CBZ`, `B.W`, `MOVW`, `MOVT`, division, and exclusive and
/// ordered accesses.
fn baseline_adds(encoding: u32) -> bool {
    const ADDED: [(u32, u32); 7] = [
        (0xffff_f500, 0xb100),
        (0xf800_d000, 0xf000_9000),
        (0xfb70_8000, 0xf240_0000),
        (0xffd0_f0f0, 0xfb90_f0f0),
        (0xffe0_0000, 0xe840_0000),
        (0xffe0_0fe0, 0xe8c0_0f40),
        (0xffff_ffff, 0xf3bf_8f2f),
    ];
    is_ordered(encoding) || ADDED.iter().any(|&(mask, value)| encoding & mask == value)
}

fn control(encoding: u32) -> Option<Control> {
    let low_byte = encoding as u8;
    Some(match encoding {
        0xbe00..=0xbeff => Control::Breakpoint(low_byte),
        0xbf30 | 0xf3af_8003 => Control::WaitForInterrupt,
        0xbf00..=0xbfff if low_byte & 0xf != 0 => {
            ItState::try_new(low_byte).ok()?;
            Control::IfThen(low_byte)
        }
        // The other hints. `WFE` is allowed to return at once.
        0xbf00..=0xbfff | 0xf3af_8000..=0xf3af_80ff => Control::Nothing,
        // `PLD` and `PLI`: byte loads to the program counter.
        _ if encoding & 0xfef0_f000 == 0xf890_f000
            || encoding & 0xfef0_ffc0 == 0xf810_f000
            || encoding & 0xfef0_ff00 == 0xf810_fc00 =>
        {
            Control::Nothing
        }
        0xf3ef_8000..=0xf3ef_8eff => {
            Control::ReadSpecial { register: bits(encoding, 11, 8) as u8, special: low_byte }
        }
        _ if encoding & 0xfff0_f300 == 0xf380_8000 => Control::WriteSpecial {
            register: bits(encoding, 19, 16) as u8,
            special: low_byte,
            mask: bits(encoding, 11, 10) as u8,
        },
        _ => return None,
    })
}
