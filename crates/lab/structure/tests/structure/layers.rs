use scruple_structure::{GaloisField, Matrix};

#[test]
fn fields_multiply_and_invert() {
    // FIPS 197, section 4.2.
    let aes = GaloisField::with_bits(8).unwrap();
    assert_eq!([0x83, 0x13].map(|other| aes.multiply(0x57, other)), [0xc1, 0xfe]);
    for field in (1..=9).map(|bits| GaloisField::with_bits(bits).unwrap()) {
        assert!((1..1 << field.bits()).all(|x| field.multiply(x, field.inverse(x).unwrap()) == 1));
    }
    // There are 30 irreducible polynomials of degree 8.
    assert_eq!(
        (0x100..0x200).filter(|&polynomial| GaloisField::new(polynomial).is_ok()).count(),
        30
    );
}

#[test]
fn aes_and_camellia_have_branch_number_five() {
    let [aes, camellia] =
        [Matrix::mix_columns(), Matrix::camellia_p()].map(|m| m.diffusion().unwrap());
    assert_eq!((aes.branch_number, aes.linear_branch_number, aes.mds), (5, 5, true));
    assert_eq!(
        (camellia.branch_number, camellia.linear_branch_number, camellia.mds),
        (5, 5, false)
    );
    assert_eq!(Matrix::mix_columns().inverse().unwrap().rows()[0], [0x0e, 0x0b, 0x0d, 0x09]);
}

#[test]
fn the_branch_number_is_that_of_its_definition() {
    let field = GaloisField::with_bits(2).unwrap();
    let digits = |number: u32| Vec::from_iter((0..3).map(|at| (number >> (2 * at) & 3) as u16));
    let weight = |symbols: &[u16]| symbols.iter().filter(|&&symbol| symbol != 0).count();
    let mut seen = [false; 4];
    for entries in (0..1 << 18).step_by(97) {
        let rows = (0..3).map(|row| digits(entries >> (6 * row))).collect();
        let matrix = Matrix::new(field.clone(), rows).unwrap();
        let least =
            (1..64).map(digits).map(|x| weight(&x) + weight(&matrix.apply(&x))).min().unwrap();
        assert_eq!(matrix.diffusion().unwrap().branch_number, least, "{matrix:?}");
        seen[least - 1] = true;
    }
    assert_eq!(seen, [true; 4]);
}

#[test]
fn constructed_codes_are_mds() {
    for (bits, size) in [(1, 1), (2, 2), (2, 3), (4, 4), (4, 8), (8, 8), (8, 16), (8, 32)] {
        let matrix = Matrix::mds(GaloisField::with_bits(bits).unwrap(), size).unwrap();
        assert_eq!(matrix.diffusion().unwrap().branch_number, size + 1);
    }
    assert!(Matrix::mds(GaloisField::with_bits(4).unwrap(), 9).is_err());
}

#[test]
fn one_changed_entry_spoils_a_cauchy_matrix() {
    let field = GaloisField::with_bits(4).unwrap();
    let mut rows = Matrix::mds(field.clone(), 8).unwrap().rows().to_vec();
    rows[7][7] ^= 1;
    assert_eq!(Matrix::new(field, rows).unwrap().diffusion().unwrap().branch_number, 8);
}
