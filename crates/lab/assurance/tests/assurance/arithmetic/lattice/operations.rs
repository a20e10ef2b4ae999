//! Whole operations. That they link shows that they have no panic and no allocator.

use super::PROGRAM;
use scruple_simulator::Register;

const PAINT: u8 = 0xa7;
const PAINTED_BYTES: u32 = 0x1_8000;

/// Runs `routine` everywhere, and holds the cores to the host's result. Returns that, and for each core
/// whether the deepest stack that was written ends as zeros, as it does if the wipe reached far enough.
fn run(routine: &str, operands: &[u32]) -> (Vec<u32>, Vec<bool>) {
    let mut runners = PROGRAM.runners();
    let expected = runners[0].call(routine, operands);
    let wiped = runners[1..].iter_mut().map(|runner| {
        // Any call shows where the stack is.
        runner.call("dsa_decompose", &[0]);
        let machine = runner.machine.as_mut().unwrap();
        let floor = machine.register(Register::Sp) - PAINTED_BYTES;
        machine.write_memory(floor, &[PAINT; PAINTED_BYTES as usize]).unwrap();
        assert_eq!(runner.call(routine, operands), expected, "{routine} on {}", runner.name);
        let machine = runner.machine.as_ref().unwrap();
        let stack = machine.read_memory(floor, PAINTED_BYTES as usize).unwrap();
        stack.iter().skip_while(|&&byte| byte == PAINT).take(512).all(|&byte| byte == 0)
    });
    (expected.clone(), wiped.collect())
}

#[test]
#[ignore = "builds for Cortex-M"]
fn secret_operations_wipe_all_their_frames() {
    for operation in ["decapsulate", "sign"] {
        let [fast, compact] =
            ["fast", "compact"].map(|mode| run(&format!("{operation}_{mode}"), &[7; 16]));
        assert_eq!((&fast.1[..], &compact.1[..]), (&[true; 3][..], &[true; 3][..]), "{operation}");
        assert!(fast.0 == compact.0 && fast.0[0] != 0);
    }
}

#[test]
#[ignore = "builds for Cortex-M"]
fn verifiers_refuse_a_blank_signature() {
    // One level, H5 and W4; the signature repeats those codes, so that all of it is hashed.
    let mut lms = [0; 1001];
    for (at, value) in [(1, 1u32), (2, 5), (3, 3), (18, 3), (563, 5)] {
        lms[at] = value.swap_bytes();
    }
    lms[0] = 2352;
    for (routine, operands) in [("verify_ml_dsa", &[2420][..]), ("verify_lms", &lms)] {
        let (refused, wiped) = run(routine, operands);
        assert_eq!(refused, [1, 1]);
        // The control: they handle no secret, and wipe nothing.
        assert_eq!(wiped, [false; 3]);
    }
}
