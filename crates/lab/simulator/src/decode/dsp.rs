//! The instructions that ARMv7E-M adds (A5.3.11 to A5.3.17, A7.7), but for the engine's own
//! `QADD`, `QSUB`, `QDADD` and `QDSUB`.

use super::supplement::{DecodedOperands, Rule};
use super::{bit, bits};

pub(super) const RULES: &[Rule] = &[
    (0xfff0_8010, 0xeac0_0000, pack),
    (0xffc0_f0c0, 0xfa00_f080, extend),
    (0xffe0_f0c0, 0xfa40_f080, extend),
    (0xffb0_f080, 0xfa80_f000, parallel),
    (0xffb0_f080, 0xfa90_f000, parallel),
    (0xffb0_f080, 0xfaa0_f000, parallel),
    (0xfff0_f0f0, 0xfaa0_f080, select),
    (0xff70_f0f0, 0xf320_0000, saturate_halves),
    (0xfff0_00c0, 0xfb10_0000, multiply_halves),
    (0xfff0_00e0, 0xfb20_0000, multiply_dual),
    (0xfff0_00e0, 0xfb40_0000, multiply_dual),
    (0xfff0_00e0, 0xfb30_0000, multiply_word_by_half),
    (0xfff0_00e0, 0xfb50_0000, multiply_high),
    (0xfff0_00e0, 0xfb60_0000, multiply_high),
    (0xfff0_00f0, 0xfb70_0000, sum_of_differences),
    (0xfff0_00c0, 0xfbc0_0080, accumulate_halves),
    (0xffe0_00e0, 0xfbc0_00c0, accumulate_dual),
    (0xfff0_00f0, 0xfbe0_0060, multiply_add_add),
];

const GE_SHIFT: u32 = 16;

/// Lane `number` of a word cut into lanes of `width` bits.
fn lane(word: u32, width: u32, number: u32, signed: bool) -> i64 {
    let top = word << (32 - width * (number + 1));
    if signed { (top as i32 >> (32 - width)).into() } else { (top >> (32 - width)).into() }
}

fn half(word: u32, top: bool) -> i64 {
    lane(word, 16, top.into(), true)
}

fn from_lanes(width: u32, mut value: impl FnMut(u32) -> i64) -> u32 {
    (0..32 / width).map(|number| bits(value(number) as u32, width - 1, 0) << (width * number)).sum()
}

fn saturate(value: i64, width: u32, signed: bool) -> i64 {
    if signed {
        value.clamp(-(1 << (width - 1)), (1 << (width - 1)) - 1)
    } else {
        value.clamp(0, (1 << width) - 1)
    }
}

/// `PKHBT`, `PKHTB`.
fn pack(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    let amount = bits(operands.encoding, 14, 12) << 2 | bits(operands.encoding, 7, 6);
    let (top, bottom) =
        if bit(operands.encoding, 5) { (n, (m as i32 >> amount) as u32) } else { (m << amount, n) };
    operands.set(8, top & 0xffff_0000 | bottom & 0xffff);
}

/// `SXTAH`, `SXTAB`, `SXTAB16`, their unsigned forms, and each without the addition.
fn extend(operands: &mut DecodedOperands) {
    let addend = operands.addend(16);
    let source = operands.get(0).rotate_right(8 * bits(operands.encoding, 5, 4));
    let signed = !bit(operands.encoding, 20);
    let result = match bits(operands.encoding, 22, 21) {
        0 => addend.wrapping_add(lane(source, 16, 0, signed) as u32),
        1 => from_lanes(16, |i| lane(addend, 16, i, false) + lane(source, 8, 2 * i, signed)),
        _ => addend.wrapping_add(lane(source, 8, 0, signed) as u32),
    };
    operands.set(8, result);
}

/// `ADD8`, `ADD16`, `ASX`, `SUB8`, `SUB16` and `SAX`, each with the prefixes S, Q, SH, U, UQ and UH.
fn parallel(operands: &mut DecodedOperands) {
    let ((n, m), encoding) = (operands.sources(), operands.encoding);
    let width = if bits(encoding, 21, 20) == 0 { 8 } else { 16 };
    let (exchange, signed) = (bit(encoding, 21), !bit(encoding, 6));
    let m = if exchange { m.rotate_right(16) } else { m };
    let mut greater_or_equal = 0;
    let result = from_lanes(width, |i| {
        let subtract = bit(encoding, 22) != (exchange && i == 0);
        let (a, b) = (lane(n, width, i, signed), lane(m, width, i, signed));
        let value = if subtract { a - b } else { a + b };
        if value >= if signed || subtract { 0 } else { 1 << width } {
            greater_or_equal |= if width == 8 { 1 << i } else { 3 << (2 * i) };
        }
        match bits(encoding, 5, 4) {
            0 => value,
            1 => saturate(value, width, signed),
            _ => value >> 1,
        }
    });
    if bits(encoding, 5, 4) == 0 {
        // The engine's `set_ge` would clear the other flags.
        let psr = &mut operands.registers.psr;
        psr.set(psr.get() & !(0xf << GE_SHIFT) | greater_or_equal << GE_SHIFT);
    }
    operands.set(8, result);
}

/// `SEL`.
fn select(operands: &mut DecodedOperands) {
    let ((n, m), flags) = (operands.sources(), operands.registers.psr.get());
    operands
        .set(8, from_lanes(8, |i| lane(if bit(flags, GE_SHIFT + i) { n } else { m }, 8, i, false)));
}

/// `SSAT16`, `USAT16`.
fn saturate_halves(operands: &mut DecodedOperands) {
    let (n, signed) = (operands.get(16), !bit(operands.encoding, 23));
    let width = bits(operands.encoding, 3, 0) + u32::from(signed);
    let result = from_lanes(16, |i| saturate(lane(n, 16, i, true), width, signed));
    if result != n {
        operands.registers.psr.set_q(true);
    }
    operands.set(8, result);
}

/// Adds `Ra` to a product, and sets the Q flag if the sum overflows.
fn accumulate(operands: &mut DecodedOperands, product: i64) {
    let sum = product + i64::from(operands.addend(12) as i32);
    if i32::try_from(sum).is_err() {
        operands.registers.psr.set_q(true);
    }
    operands.set(8, sum as u32);
}

fn set_long(operands: &mut DecodedOperands, value: u64) {
    operands.set(12, value as u32);
    operands.set(8, (value >> 32) as u32);
}

fn accumulate_long(operands: &mut DecodedOperands, product: i64) {
    let sum = u64::from(operands.get(8)) << 32 | u64::from(operands.get(12));
    set_long(operands, sum.wrapping_add_signed(product));
}

fn product_of_halves(operands: &DecodedOperands) -> i64 {
    let (n, m) = operands.sources();
    half(n, bit(operands.encoding, 5)) * half(m, bit(operands.encoding, 4))
}

fn dual_product(operands: &DecodedOperands, subtract: bool) -> i64 {
    let ((n, m), exchange) = (operands.sources(), bit(operands.encoding, 4));
    let (bottom, top) = (half(n, false) * half(m, exchange), half(n, true) * half(m, !exchange));
    if subtract { bottom - top } else { bottom + top }
}

/// `SMULxy`, `SMLAxy`.
fn multiply_halves(operands: &mut DecodedOperands) {
    accumulate(operands, product_of_halves(operands));
}

/// `SMUAD`, `SMLAD`, `SMUSD`, `SMLSD`.
fn multiply_dual(operands: &mut DecodedOperands) {
    accumulate(operands, dual_product(operands, bit(operands.encoding, 22)));
}

/// `SMULWy`, `SMLAWy`.
fn multiply_word_by_half(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    accumulate(operands, (i64::from(n as i32) * half(m, bit(operands.encoding, 4))) >> 16);
}

/// `SMMUL`, `SMMLA`, `SMMLS`.
fn multiply_high(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    let product = i64::from(n as i32) * i64::from(m as i32);
    let product = if bit(operands.encoding, 21) { -product } else { product };
    let rounding = i64::from(bit(operands.encoding, 4)) << 31;
    operands.set(8, operands.addend(12).wrapping_add(((product + rounding) >> 32) as u32));
}

/// `USAD8`, `USADA8`.
fn sum_of_differences(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    let sum: i64 = (0..4).map(|i| (lane(n, 8, i, false) - lane(m, 8, i, false)).abs()).sum();
    operands.set(8, operands.addend(12).wrapping_add(sum as u32));
}

/// `SMLALxy`.
fn accumulate_halves(operands: &mut DecodedOperands) {
    accumulate_long(operands, product_of_halves(operands));
}

/// `SMLALD`, `SMLSLD`.
fn accumulate_dual(operands: &mut DecodedOperands) {
    accumulate_long(operands, dual_product(operands, bit(operands.encoding, 20)));
}

/// `UMAAL`.
fn multiply_add_add(operands: &mut DecodedOperands) {
    let (n, m) = operands.sources();
    set_long(
        operands,
        u64::from(n) * u64::from(m) + u64::from(operands.get(12)) + u64::from(operands.get(8)),
    );
}
