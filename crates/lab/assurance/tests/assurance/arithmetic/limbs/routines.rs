use scruple_public_key::limbs::{self, Limbs, Wide};

crate::routines! {
    fn multiply(a: Limbs, b: Limbs) -> Wide { limbs::multiply(&a, &b) }
    fn multiply_public(a: Limbs, b: Limbs) -> Wide { limbs::multiply_public(&a, &b) }
    fn square(a: Limbs) -> Wide { limbs::square(&a) }
    fn square_public(a: Limbs) -> Wide { limbs::square_public(&a) }
    fn add(a: Limbs, b: Limbs) -> (Limbs, u32) { let carry = limbs::add(&mut a, &b); (a, carry) }
    fn subtract(a: Limbs, b: Limbs) -> (Limbs, u32) {
        let borrow = limbs::subtract(&mut a, &b);
        (a, borrow.wrapping_neg())
    }
    fn select(a: Limbs, b: Limbs) -> Limbs { limbs::select(&mut a, &b, b[0] & 1); a }
    fn multiply_add(sum: Limbs, a: [u32; 7], factor: u32) -> (Limbs, u32) {
        let carry = limbs::multiply_add(&mut sum, &a, factor);
        (sum, carry)
    }
    fn multiply_add_public(sum: Limbs, a: [u32; 7], factor: u32) -> (Limbs, u32) {
        let carry = limbs::multiply_add_public(&mut sum, &a, factor);
        (sum, carry)
    }
    // The control: a sum that loses the carry into a limb of all ones.
    fn faulty_add(a: Limbs, b: Limbs) -> (Limbs, u32) {
        let before = a;
        let carry = limbs::add(&mut a, &b);
        if before[5] ^ b[5] == u32::MAX && a[5] == 0 {
            a[6] = a[6].wrapping_sub(1);
        }
        (a, carry)
    }
}
