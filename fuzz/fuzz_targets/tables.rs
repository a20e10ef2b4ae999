//! Any text as an S-box, a matrix, or a layer of codes.

#![no_main]

use scruple_structure::{Codes, GaloisField, Matrix, Radix, Sbox};
use std::sync::LazyLock;

static FIELD: LazyLock<GaloisField> = LazyLock::new(|| GaloisField::with_bits(8).unwrap());

libfuzzer_sys::fuzz_target!(|data| {
    let text = String::from_utf8_lossy(data);
    _ = text.parse::<Codes>().map(|codes| codes.to_string());
    for (radix, output_bits) in
        [(None, None), (Some(Radix::Hex), Some(8)), (Some(Radix::Decimal), Some(12))]
    {
        _ = Matrix::parse(FIELD.clone(), &text, radix);
        let Ok(sbox) = Sbox::parse(&text, radix, output_bits) else { continue };
        let titled = Sbox::parse(&format!("My S-box\n\n{text}"), radix, output_bits);
        assert_eq!(titled.unwrap(), sbox);
        let written = format!("let s = {:?};", sbox.values());
        assert_eq!(Sbox::parse(&written, None, Some(sbox.output_bits())).unwrap(), sbox);
        // A larger one takes milliseconds.
        if sbox.input_bits() + sbox.output_bits() <= 10 {
            assert!((0.0..=1.0).contains(&sbox.strength().max_linear_probability));
        }
    }
});
