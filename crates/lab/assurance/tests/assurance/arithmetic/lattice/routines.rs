use scruple_lattice::view::{bytes, bytes_mut};
use scruple_lattice::{Compact, Fast, Mode};
use scruple_ml_dsa::public_key::{
    DeterministicSignature, Error, Kem, Key, VerifyInPieces, Verifying,
};
use scruple_ml_dsa::ring::{self as dsa, Polynomial as Words};
use scruple_ml_kem::MlKem;
use scruple_ml_kem::ring::{self as kem, Polynomial as Halves};

fn after<T>(mut value: T, change: fn(&mut T)) -> T {
    change(&mut value);
    value
}

/// The key that a fixed seed finds in a made-up encapsulation. The decryption, the encryption and the
/// comparison all run.
#[inline(never)]
fn decapsulate<M: Mode>(seed: &[u32; 16], key: &mut [u32; 8]) -> Option<()> {
    let secret = Key::from_bytes(bytes(seed));
    MlKem::<M, 2>::decapsulate(secret.as_ref().ok()?, &[0x5a; 768], bytes_mut(key)).ok()
}

#[inline(never)]
fn sign<S: DeterministicSignature<Bytes = [u8; 2420]>>(seed: &[u32; 8]) -> Option<u32> {
    let secret = Key::from_bytes(bytes(seed));
    let signature = S::sign_deterministic(secret.as_ref().ok()?, b"firmware").ok()?;
    Some(signature.iter().fold(0, |sum: u32, &byte| sum.rotate_left(5) ^ u32::from(byte)))
}

/// 1 if `input`, which holds a key and then `signature_bytes` of signature, is refused as a forgery.
#[inline(never)]
fn refuses<S: VerifyInPieces>(input: &[u32], signature_bytes: usize) -> u32 {
    let verify = || {
        let (key, rest) =
            bytes(input).split_at_checked(S::VerifyingKey::BYTES).ok_or(Error::Length)?;
        let key = Key::from_bytes(key)?;
        let mut verifier = S::begin(&key, rest.get(..signature_bytes).unwrap_or(rest))?;
        verifier.update(rest);
        verifier.finish()
    };
    u32::from(verify() == Err(Error::Rejected))
}

crate::routines! {
    fn kem_forward(a: Halves) -> [Halves; 2] {
        [after(a, kem::forward::<Fast>), after(a, kem::forward::<Compact>)]
    }
    fn kem_inverse(a: Halves) -> [Halves; 2] {
        [after(a, kem::inverse::<Fast>), after(a, kem::inverse::<Compact>)]
    }
    fn kem_multiply_add(sum: Halves, a: Halves, b: Halves) -> [Halves; 2] {
        let mut other = sum;
        kem::multiply_add::<Fast>(&mut sum, &a, &b);
        kem::multiply_add::<Compact>(&mut other, &a, &b);
        [sum, other]
    }
    fn kem_scalars(x: i32) -> [u32; 6] {
        use kem::scalar::{canonical, compress};
        [canonical(x), compress(x, 1), compress(x, 4), compress(x, 5), compress(x, 10), compress(x, 11)]
    }
    fn dsa_forward(a: Words) -> [Words; 3] {
        let (secret, public) = (dsa::forward::<Fast, true>, dsa::forward::<Fast, false>);
        [after(a, secret), after(a, public), after(a, dsa::forward::<Compact, true>)]
    }
    fn dsa_inverse(a: Words) -> [Words; 3] {
        let (secret, public) = (dsa::inverse::<Fast, true>, dsa::inverse::<Fast, false>);
        [after(a, secret), after(a, public), after(a, dsa::inverse::<Compact, true>)]
    }
    fn dsa_product(a: i32, b: i32) -> [i32; 3] {
        let compact = dsa::product::<Compact, true>(a, b);
        [dsa::product::<Fast, true>(a, b), dsa::product::<Fast, false>(a, b), compact]
    }
    fn dsa_decompose(r: i32) -> [(i32, i32); 2] {
        [dsa::scalar::decompose(r, 16), dsa::scalar::decompose(r, 44)]
    }

    fn decapsulate_fast(seed: [u32; 16]) -> [u32; 8] {
        let mut key = [0; 8];
        decapsulate::<Fast>(&seed, &mut key);
        key
    }
    fn decapsulate_compact(seed: [u32; 16]) -> [u32; 8] {
        let mut key = [0; 8];
        decapsulate::<Compact>(&seed, &mut key);
        key
    }
    fn sign_fast(seed: [u32; 8]) -> u32 { sign::<scruple_ml_dsa::MlDsa44>(&seed).unwrap_or(0) }
    fn sign_compact(seed: [u32; 8]) -> u32 {
        sign::<scruple_ml_dsa::compact::MlDsa44>(&seed).unwrap_or(0)
    }
    fn verify_ml_dsa(length: u32, input: [u32; 1000]) -> [u32; 2] {
        let compact = refuses::<scruple_ml_dsa::compact::MlDsa44>(&input, length as usize);
        [refuses::<scruple_ml_dsa::MlDsa44>(&input, length as usize), compact]
    }
    fn verify_lms(length: u32, input: [u32; 1000]) -> [u32; 2] {
        let compact = refuses::<scruple_lms::compact::HssLmsSha256>(&input, length as usize);
        [refuses::<scruple_lms::HssLmsSha256>(&input, length as usize), compact]
    }
}
