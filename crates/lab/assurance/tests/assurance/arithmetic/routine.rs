//! How operands and results pass between a test and a routine. Each program includes this file.

/// The operands one after another, which the result then replaces.
pub type Memory = [u32; 2048];

/// A name, and a function that gives the number of words in its result.
pub type Routine = (&'static str, fn(&mut Memory) -> usize);

/// What a routine can take and give: integers, one to a word, and arrays and pairs of them.
pub trait Operand {
    /// Takes its words from `next`.
    fn read(next: &mut impl FnMut() -> u32) -> Self;
    /// Gives its words to `put`.
    fn write(&self, put: &mut impl FnMut(u32));
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Operand for $integer {
            fn read(next: &mut impl FnMut() -> u32) -> Self {
                next() as Self
            }
            fn write(&self, put: &mut impl FnMut(u32)) {
                put(*self as u32)
            }
        }
    )*};
}
integers!(u8, u16, u32, i16, i32);

impl<T: Operand, const N: usize> Operand for [T; N] {
    fn read(next: &mut impl FnMut() -> u32) -> Self {
        core::array::from_fn(|_| T::read(next))
    }
    fn write(&self, put: &mut impl FnMut(u32)) {
        self.iter().for_each(|item| item.write(put))
    }
}

impl<A: Operand, B: Operand> Operand for (A, B) {
    fn read(next: &mut impl FnMut() -> u32) -> Self {
        (A::read(next), B::read(next))
    }
    fn write(&self, put: &mut impl FnMut(u32)) {
        self.0.write(put);
        self.1.write(put)
    }
}

/// Defines `ROUTINES` from functions whose arguments and results are [`Operand`]s.
#[macro_export]
macro_rules! routines {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block)*) => {
        pub static ROUTINES: &[$crate::routine::Routine] = &[$((stringify!($name), |memory| {
            use $crate::routine::Operand;
            let mut words = memory.iter().copied();
            $(
                #[allow(unused_mut)]
                let mut $argument = <$kind>::read(&mut || words.next().unwrap_or(0));
            )*
            let result: $result = $body;
            let mut count = 0;
            result.write(&mut |word| {
                if let Some(place) = memory.get_mut(count) {
                    *place = word;
                    count += 1;
                }
            });
            count
        })),*];
    };
}
