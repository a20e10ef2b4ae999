use core::hint::black_box;
use scruple_p256::internals::single::{DIFFERENCE, HALF, PRODUCT, SQUARE, SUM};
use scruple_p256::internals::{
    self, Field, N, Number, P, Quick, QuickPublic, Slot, Small, Workspace,
};
use scruple_p256::public_key::{
    Agreement, DerSignature, DeterministicSignature, Error, Hedge, Key, KeyPair, Signature,
    VerifyInPieces, Verifying,
};
use scruple_p256::{Compact, Ecdh, Ecdsa, Fast, Method, PublicKey, SecretKey, Sha256};

/// The product, the square of b, the sum, the difference, and half of a.
type Results = [Number; 5];

macro_rules! every_operation {
    ($a:ident, $b:ident, $run:expr) => {{
        let workspace = &mut Workspace::zeroed();
        [(PRODUCT, $a), (SQUARE, $b), (SUM, $a), (DIFFERENCE, $a), (HALF, $a)].map(
            |(formula, a)| {
                workspace.set_point(&[a, $b]);
                $run(workspace, formula);
                workspace[Slot::Z]
            },
        )
    }};
}

fn scalar_run(workspace: &mut Workspace, formula: internals::Formula) {
    internals::run(workspace, formula.steps, &N);
}

fn inverses<F: Field>(x: [Number; 2]) -> [Number; 2] {
    [(&P, x[0]), (&N, x[1])].map(|(modulus, x)| {
        let workspace = &mut Workspace::zeroed();
        workspace[Slot::V] = x;
        F::invert(workspace, modulus);
        workspace[Slot::V]
    })
}

/// Every operation, from a secret key to a verified signature in DER, and the key's own x by ECDH.
fn round_trip<M: Method>(key: &[u8; 32]) -> Result<[u8; 32], Error> {
    let secret = SecretKey::from_bytes(key)?;
    let public = PublicKey::<M>::from_bytes(&Ecdh::<M>::public_key(&secret)?.to_compressed())?;
    let signature = Ecdsa::<M, Sha256>::sign_deterministic(&secret, key)?;
    let der = &mut [0; 72];
    let der = Ecdsa::<M, Sha256>::signature_to_der(&signature, der)?;
    Ecdsa::<M, Sha256>::verify_der(&public, key, der)?;
    Ecdh::<M>::agree(&secret, &public)
}

/// The other calls: a new key, a hedged signature, and its verification in pieces.
fn hedged<M: Method>(seed: &[u8]) -> Result<(), Error> {
    let rng = &mut Hedge::<Sha256>::deterministic(seed, &[]);
    let (secret, public) = Ecdh::<M>::generate(rng);
    let signature = Ecdsa::<M, Sha256>::sign(&secret, seed, rng)?;
    let mut verifier = Ecdsa::<M, Sha256>::begin(&public, black_box(&signature[..]))?;
    verifier.update(seed);
    verifier.finish()
}

/// Makes a public key, signs, agrees, or else verifies, which wipes nothing.
fn one_task<M: Method>(task: u32, key: &[u8; 32]) -> Result<(), Error> {
    let secret = SecretKey::from_bytes(key)?;
    let mut x_is_zero = [0; 33];
    x_is_zero[0] = 2;
    let public = || PublicKey::<M>::from_bytes(&x_is_zero);
    match task {
        0 => black_box(Ecdh::<M>::public_key(&secret)).map(drop),
        1 => black_box(Ecdsa::<M, Sha256>::sign_deterministic(&secret, &[])).map(drop),
        2 => black_box(Ecdh::<M>::agree(&secret, &public()?)).map(drop),
        _ => Ecdsa::<M, Sha256>::verify(&public()?, &[], &[1; 64]),
    }
}

crate::routines! {
    fn hedged_signature(is_fast: u32, seed: [u8; 8]) -> u32 {
        let seed = black_box(&seed[..]);
        if is_fast == 1 { hedged::<Fast>(seed) } else { hedged::<Compact>(seed) }.is_ok().into()
    }
    fn fast_task(task: u32, key: [u8; 32]) -> u32 { one_task::<Fast>(task, &key).is_ok().into() }
    fn compact_task(task: u32, key: [u8; 32]) -> u32 { one_task::<Compact>(task, &key).is_ok().into() }
    fn quick(a: Number, b: Number) -> Results { every_operation!(a, b, Quick::run) }
    fn quick_public(a: Number, b: Number) -> Results { every_operation!(a, b, QuickPublic::run) }
    fn small(a: Number, b: Number) -> Results { every_operation!(a, b, Small::run) }
    fn scalar(a: Number, b: Number) -> Results { every_operation!(a, b, scalar_run) }
    fn negate_if(x: Number, bit: u32) -> Number { internals::negate_if(&mut x, &P, bit); x }
    fn quick_inverses(x: [Number; 2]) -> [Number; 2] { inverses::<Quick>(x) }
    fn small_inverses(x: [Number; 2]) -> [Number; 2] { inverses::<Small>(x) }
    fn fast(key: [u8; 32]) -> [u8; 32] { round_trip::<Fast>(&key).unwrap_or([0; 32]) }
    fn compact(key: [u8; 32]) -> [u8; 32] { round_trip::<Compact>(&key).unwrap_or([0; 32]) }
}
