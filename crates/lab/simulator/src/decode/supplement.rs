//! The engine's decoder, with the instructions that it lacks or gets wrong put in front.

use std::rc::Rc;

use armagnac::core::{ArmVersion, Effect, ItState, Processor, RunError};
use armagnac::decoder::{
    BasicInstructionDecoder, DecodeError, InstructionDecode, InstructionDecodeError,
};
use armagnac::instructions::{Encoding, Instruction, InstructionSize, Pattern};
use armagnac::registers::{CoreRegisters, RegisterIndex};

use super::{bit, bits};

/// An instruction's encoding, with the registers that its fields name.
pub(super) struct DecodedOperands<'a> {
    pub encoding: u32,
    pub registers: &'a mut CoreRegisters,
    in_it_block: bool,
}

impl DecodedOperands<'_> {
    /// The register named by the four bits from `position` up.
    pub fn get(&self, position: u32) -> u32 {
        self.registers[RegisterIndex::new_main(self.encoding >> position & 15)]
    }

    /// As [`Self::get`], for a field in which 15 means that there is nothing to add.
    pub fn addend(&self, position: u32) -> u32 {
        if self.encoding >> position & 15 == 15 { 0 } else { self.get(position) }
    }

    pub fn set(&mut self, position: u32, value: u32) {
        self.registers.set(RegisterIndex::new_main(self.encoding >> position & 15), value);
    }

    /// The registers `Rn` and `Rm` of a 32-bit encoding.
    pub fn sources(&self) -> (u32, u32) {
        (self.get(16), self.get(0))
    }
}

/// The encodings with `encoding & mask == value`, and what they do.
pub(super) type Rule = (u32, u32, fn(&mut DecodedOperands));

/// The engine panics on an `ASR` by 32 or more, a `ROR` by a multiple of 32 and a zero divisor.
const REPAIRS: [Rule; 6] = [
    (0xffff_ffc0, 0x1000, narrow_shift),
    (0xffff_ffc0, 0x4100, narrow_shift),
    (0xffff_ffc0, 0x41c0, narrow_shift),
    (0xffc0_f0f0, 0xfa40_f000, wide_shift),
    (0xffd0_f0f0, 0xfb90_f0f0, divide),
    // With overflow checks on, it also panics where these wrap.
    (0xfff0_00f0, 0xfb00_0010, multiply_subtract),
];

fn shift_right(
    registers: &mut CoreRegisters,
    value: u32,
    amount: u32,
    rotate: bool,
    set_flags: bool,
) -> u32 {
    let (result, carry) = match amount & 0xff {
        0 => (value, None),
        amount if rotate => (value.rotate_right(amount), Some(bit(value, (amount - 1) % 32))),
        amount => ((value as i32 >> amount.min(31)) as u32, Some(bit(value, (amount - 1).min(31)))),
    };
    if set_flags {
        registers.psr.set_nz(result).set_c_opt(carry);
    }
    result
}

fn narrow_shift(operands: &mut DecodedOperands) {
    let encoding = operands.encoding;
    let destination = RegisterIndex::new_main(bits(encoding, 2, 0));
    let source = operands.registers[RegisterIndex::new_main(bits(encoding, 5, 3))];
    let (value, amount) =
        if bit(encoding, 14) { (operands.registers[destination], source) } else { (source, 32) };
    let result =
        shift_right(operands.registers, value, amount, bit(encoding, 7), !operands.in_it_block);
    operands.registers.set(destination, result);
}

fn wide_shift(operands: &mut DecodedOperands) {
    let ((value, amount), encoding) = (operands.sources(), operands.encoding);
    let result =
        shift_right(operands.registers, value, amount, bit(encoding, 21), bit(encoding, 20));
    operands.set(8, result);
}

fn divide(operands: &mut DecodedOperands) {
    let quotient = match operands.sources() {
        (_, 0) => 0,
        (dividend, divisor) if bit(operands.encoding, 21) => dividend / divisor,
        (dividend, divisor) => (dividend as i32).wrapping_div(divisor as i32) as u32,
    };
    operands.set(8, quotient);
}

fn multiply_subtract(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    operands.set(8, operands.get(12).wrapping_sub(n.wrapping_mul(m)));
}

/// Spells an operand's `ASR #32` as `ASR #31`, which the engine can do. The two differ only in the
/// carry that a logical operation would put in the flags.
fn without_asr_32(encoding: u32) -> Option<u32> {
    if encoding & 0xfe00_70f0 != 0xea00_0020 {
        return Some(encoding);
    }
    (bit(encoding, 24) || !bit(encoding, 20)).then_some(encoding | 0x70c0)
}

/// Whether a 32-bit encoding of ours names the program counter, or has a field that means nothing.
fn is_unpredictable(encoding: u32) -> bool {
    let is_pc = |position: u32| encoding >> position & 15 == 15;
    is_pc(8)
        || match encoding >> 20 {
            0 => false,
            0xf32 | 0xf3a => is_pc(16),
            0xfa0..=0xfa7 if bit(encoding, 7) => is_pc(0),
            0xfa8..=0xfaf if bits(encoding, 5, 4) == 0b11 => true,
            0xfb0 | 0xfb6 | 0xfbc..=0xfbe if is_pc(12) => true,
            _ => is_pc(16) || is_pc(0),
        }
}

struct Added {
    encoding: u32,
    in_it_block: bool,
    operation: fn(&mut DecodedOperands),
}

impl Instruction for Added {
    fn patterns() -> &'static [Pattern] {
        &[]
    }

    fn try_decode(_: Encoding, _: u32, _: ItState) -> Result<Self, DecodeError> {
        Err(DecodeError::Other)
    }

    fn execute(&self, processor: &mut Processor) -> Result<Effect, RunError> {
        let Self { encoding, in_it_block, operation } = *self;
        operation(&mut DecodedOperands {
            encoding,
            registers: &mut processor.registers,
            in_it_block,
        });
        Ok(Effect::None)
    }

    fn name(&self) -> String {
        ".inst".to_owned()
    }

    fn args(&self, _pc: u32) -> String {
        format!("{:#x}", self.encoding)
    }
}

pub(super) struct Supplemented {
    dsp: &'static [Rule],
    stock: BasicInstructionDecoder,
}

impl Supplemented {
    pub fn new(version: ArmVersion, dsp: &'static [Rule]) -> Self {
        Self { dsp, stock: BasicInstructionDecoder::new(version) }
    }
}

impl InstructionDecode for Supplemented {
    fn try_decode(
        &self,
        encoding: u32,
        size: InstructionSize,
        state: ItState,
    ) -> Result<Rc<dyn Instruction>, InstructionDecodeError> {
        // `SVC` would only raise an exception inside the engine, where nothing looks.
        let encoding = without_asr_32(encoding).filter(|encoding| encoding >> 8 != 0xdf);
        let encoding = encoding.ok_or(InstructionDecodeError::Unknown)?;
        match REPAIRS.iter().chain(self.dsp).find(|&&(mask, value, _)| encoding & mask == value) {
            Some(_) if is_unpredictable(encoding) => Err(InstructionDecodeError::Unpredictable),
            Some(&(_, _, operation)) => {
                Ok(Rc::new(Added { encoding, in_it_block: state.in_it_block(), operation }))
            }
            None => self.stock.try_decode(encoding, size, state),
        }
    }
}
