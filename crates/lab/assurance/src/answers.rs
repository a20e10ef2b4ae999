//! Checks known answers without the standard library.

use crate::KnownAnswer;
use core::mem::MaybeUninit;
use scruple_workload::{Adapter, Error, Keyed, Kind, Operands};

/// The scratch memory that a check needs beyond its record's own.
pub const ALIGNMENT: usize = 8;

/// One record of a vector file.
pub struct NumberedAnswer<'a> {
    /// Where it starts.
    pub line: usize,
    /// The bytes of keystream that come before it.
    pub offset: u64,
    /// Its fields.
    pub answer: KnownAnswer<'a>,
}

/// Goes forward in uneven pieces, which reaches the code that buffers.
struct InPieces<'a, 'key, A: Adapter>(&'a A::Keyed<'key>, u64);

impl<A: Adapter> Keyed for InPieces<'_, '_, A> {
    fn forward(&self, message: &mut Operands<'_>) -> Result<(), Error> {
        A::forward_in_pieces(self.0, message, self.1, &[1, 2, 7, 70])
    }
}

/// Whether `A` gives the record in both directions, at an aligned and at an odd address.
pub fn passes<A: Adapter>(record: &NumberedAnswer<'_>, scratch: &mut [u8]) -> bool {
    let mut slot = MaybeUninit::uninit();
    let Ok(keyed) = A::set_up(&mut slot, record.answer.key) else { return false };
    check(A::KIND, record, keyed, &InPieces::<A>(keyed, record.offset), true, scratch)
}

/// Whether `A`'s encrypt-only type gives the record.
pub fn passes_encrypt_only<A: Adapter>(record: &NumberedAnswer<'_>, scratch: &mut [u8]) -> bool {
    let mut slot = MaybeUninit::uninit();
    let Ok(keyed) = A::EncryptOnly::set_up(&mut slot, record.answer.key) else { return false };
    check(A::KIND, record, keyed, keyed, false, scratch)
}

fn check(
    kind: Kind,
    NumberedAnswer { answer, offset, .. }: &NumberedAnswer<'_>,
    whole: &dyn Keyed,
    in_pieces: &dyn Keyed,
    both_ways: bool,
    scratch: &mut [u8],
) -> bool {
    let takes_pieces = !matches!(kind, Kind::Block | Kind::Aead | Kind::Kdf);
    let aligned = scratch.as_ptr().align_offset(ALIGNMENT);
    [aligned, aligned + 1].into_iter().all(|start| {
        let scratch = &mut scratch[start..];
        let pieces_pass = !takes_pieces || answer.holds_forward(kind, in_pieces, scratch);
        // Only `in_pieces` starts at an offset.
        let whole_passes = *offset != 0
            || answer.holds_forward(kind, whole, scratch)
                && (!both_ways || answer.holds_backward(kind, whole, scratch));
        pieces_pass && whole_passes
    })
}
