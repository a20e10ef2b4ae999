use scruple_public_key::{Key, KeyPair, VerifyDigest, VerifyInPieces, Verifying};
use scruple_rsa::internals::{FAST, raise};
use scruple_rsa::{RsaPkcs1_2048, RsaPss2048, compact};

/// A modulus of 768 bits, which has three of the widest digits. All zeros if `base` is refused.
fn power<const W: usize>(n: [u32; 24], base: [u32; 24], e: u32) -> [u32; 24] {
    let (mut bytes, mut power) = ([[0; 4]; 24], [[0; 4]; 24]);
    bytes.iter_mut().rev().zip(base).for_each(|(bytes, limb)| *bytes = limb.to_be_bytes());
    raise::<W>(&n, e, bytes.as_flattened(), &mut [0; 96], power.as_flattened_mut());
    power.reverse();
    power.map(u32::from_be_bytes)
}

/// How many ways of verifying refuse `bytes` as its own signature.
fn refusals<S>(bytes: &[u8; 260]) -> u32
where
    S: VerifyDigest + VerifyInPieces<VerifyingKey = <S as KeyPair>::PublicKey>,
{
    let (Ok(key), signature) = (Key::from_bytes(bytes), &bytes[4..]) else { return 0 };
    let in_pieces = S::begin(&key, signature).and_then(|mut verifier| {
        verifier.update(bytes);
        verifier.finish()
    });
    let others =
        [S::verify(&key, bytes, signature), S::verify_digest(&key, &bytes[..32], signature)];
    others.iter().chain([&in_pieces]).filter(|verdict| verdict.is_err()).count() as u32
}

crate::routines! {
    fn fast_power(n: [u32; 24], base: [u32; 24], e: u32) -> [u32; 24] { power::<FAST>(n, base, e) }
    fn compact_power(n: [u32; 24], base: [u32; 24], e: u32) -> [u32; 24] { power::<1>(n, base, e) }
    // Links every verifier, and so shows that none needs a panic or an allocator.
    fn verifiers(bytes: [u8; 260]) -> [u32; 4] {
        [
            refusals::<RsaPss2048>(&bytes),
            refusals::<RsaPkcs1_2048>(&bytes),
            refusals::<compact::RsaPss2048>(&bytes),
            refusals::<compact::RsaPkcs1_2048>(&bytes),
        ]
    }
}
