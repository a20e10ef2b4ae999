use scruple_curve25519::internals::{
    self, Arithmetic, Method, Operation, Program, Size, Speed, Step,
};
use scruple_curve25519::{compact, ed25519, x25519};
use scruple_public_key::limbs::{Limbs, Wide};
use scruple_public_key::{
    Agreement, DeterministicSignature, Key, KeyPair, VerifyInPieces, Verifying,
};

const fn step(operation: Operation, to: u8, a: u8, b: u8) -> Step {
    Step { operation, to, a, b }
}

/// Each operation on slots 0 and 1. Then some whose operand is the last result, or is replaced.
const PROGRAM: Program<12> = Program::new(&[
    step(Operation::Multiply, 2, 0, 1),
    step(Operation::Square, 3, 0, 1),
    step(Operation::Square, 4, 0, 3),
    step(Operation::Add, 5, 0, 1),
    step(Operation::Subtract, 6, 0, 1),
    step(Operation::AddScaled, 7, 0, 1),
    step(Operation::Select, 8, 0, 1),
    step(Operation::Subtract, 0, 8, 0),
    step(Operation::Add, 0, 0, 0),
    step(Operation::AddScaled, 1, 0, 1),
    step(Operation::End, 0, 0, 0),
]);

fn operations<F: Arithmetic>(a: Limbs, b: Limbs) -> [Limbs; 12] {
    let mut file = [a; 12];
    file[1] = b;
    F::run_with(&mut file, PROGRAM, a[0] & 1);
    file
}

fn inverse<F: Arithmetic>(a: Limbs) -> Limbs {
    let mut file = [a; 4];
    F::invert(&mut file);
    file[1]
}

fn scalars<M: Method>(mut number: Wide) -> [Limbs; 2] {
    let [a, b] = [0, 8].map(|at| core::array::from_fn(|i| number[(at + i) % 16]));
    let mut sum = [0; 8];
    M::reduce(&mut number, &mut sum);
    let reduced = sum;
    M::multiply_add(&mut sum, &a, &b);
    [reduced, sum]
}

/// The public key and the signature of the seed itself, once that has verified in pieces.
fn signature<S>(seed: &[u8]) -> Option<([u8; 32], [u8; 64])>
where
    S: DeterministicSignature<Bytes = [u8; 64]> + VerifyInPieces<VerifyingKey = S::PublicKey>,
{
    let (secret, mut key) = (Key::from_bytes(seed).ok()?, [0; 32]);
    S::public_key(&secret).ok()?.write(&mut key).ok()?;
    let (public, signature) =
        (Key::from_bytes(&key).ok()?, S::sign_deterministic(&secret, seed).ok()?);
    let mut verifier = S::begin(&public, &signature).ok()?;
    seed.chunks(5).for_each(|piece| verifier.update(piece));
    verifier.finish().and(S::verify(&public, seed, &signature)).ok()?;
    Some((key, signature))
}

fn signs<S: DeterministicSignature>(seed: &[u8]) -> bool {
    let signature = Key::from_bytes(seed).and_then(|secret| S::sign_deterministic(&secret, seed));
    core::hint::black_box(signature).is_ok()
}

fn with_itself<S: Agreement<Shared = [u8; 32]>>(seed: &[u8]) -> Option<[u8; 32]> {
    let secret = Key::from_bytes(seed).ok()?;
    S::agree(&secret, &S::public_key(&secret).ok()?).ok()
}

fn whole<X, S>(seed: &[u8]) -> ([u8; 32], ([u8; 32], [u8; 64]))
where
    X: Agreement<Shared = [u8; 32]>,
    S: DeterministicSignature<Bytes = [u8; 64]>
        + VerifyInPieces<VerifyingKey = <S as KeyPair>::PublicKey>,
{
    with_itself::<X>(seed).zip(signature::<S>(seed)).unwrap_or(([0; 32], ([0; 32], [0; 64])))
}

type Whole = ([u8; 32], ([u8; 32], [u8; 64]));

crate::routines! {
    fn fast_operations(a: Limbs, b: Limbs) -> [Limbs; 12] { operations::<Speed>(a, b) }
    fn compact_operations(a: Limbs, b: Limbs) -> [Limbs; 12] { operations::<Size>(a, b) }
    fn fast_inverse(a: Limbs) -> Limbs { inverse::<Speed>(a) }
    fn compact_inverse(a: Limbs) -> Limbs { inverse::<Size>(a) }
    fn fast_scalars(number: Wide) -> [Limbs; 2] { scalars::<Speed>(number) }
    fn compact_scalars(number: Wide) -> [Limbs; 2] { scalars::<Size>(number) }
    fn canonical(a: Limbs) -> Limbs { internals::canonical(&mut a); a }
    fn fast_agreement(seed: [u8; 32]) -> u32 { with_itself::<x25519::X25519>(&seed).is_some().into() }
    fn compact_agreement(seed: [u8; 32]) -> u32 { with_itself::<compact::X25519>(&seed).is_some().into() }
    fn fast_signing(seed: [u8; 32]) -> u32 { signs::<ed25519::Ed25519>(&seed).into() }
    fn compact_signing(seed: [u8; 32]) -> u32 { signs::<compact::Ed25519>(&seed).into() }
    fn fast_whole(seed: [u8; 32]) -> Whole { whole::<x25519::X25519, ed25519::Ed25519>(&seed) }
    fn compact_whole(seed: [u8; 32]) -> Whole { whole::<compact::X25519, compact::Ed25519>(&seed) }
}
