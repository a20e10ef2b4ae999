//! The whole path, from the command line's side: through the program, probe-rs and the chip's own
//! flash algorithm to the virtual board.

use scruple_board::{Attachment, BootImage, Core, Ending, Error, ProbeLink, Stop};
use std::{path::Path, time::Duration};

const CHIP: &str = "nRF52840_xxAA";
const RAM: u32 = 0x2000_0000;
/// The flash algorithm uses the start of RAM.
const RESULT: u32 = RAM + 0x2_0000;

fn link() -> ProbeLink {
    ProbeLink::start(Path::new(env!("CARGO_BIN_EXE_scruple-probe"))).unwrap()
}

fn attach_to(
    link: &mut ProbeLink,
    chip: &str,
    selector: &str,
    erase_locked: bool,
) -> Result<Option<Core>, Error> {
    link.open(Some(selector))?;
    link.attach(Attachment { chip: chip.into(), erase_locked, wait_states: 0 })
}

fn board(selector: &str) -> ProbeLink {
    let mut link = link();
    assert_eq!(attach_to(&mut link, CHIP, selector, false), Ok(Some(Core::M4)));
    link
}

/// Counts down for a while, then leaves `answer`. Its fault handler leaves the faulting address.
fn program(start: u32, answer: u32) -> BootImage {
    let words = [
        RAM + 0x3_0000,
        start + 0x11,
        0,
        start + 0x21,
        0x4a06_4905, // ldr r1, =RESULT; ldr r2, =answer
        0x3801_0bc8, // lsrs r0, r1, #15; loop: subs r0, #1
        0x600a_d1fd, // bne loop; str r2, [r1]
        0xe7fd_be00, // bkpt; b .-2
        0x600a_9a06, // ldr r2, [sp, #24]; str r2, [r1]
        0xe7fd_be00,
        RESULT,
        answer,
    ];
    let mut bytes = Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes));
    // More than one page, and not whole words.
    bytes.resize(5001, answer as u8);
    let (segments, time_limit) = (vec![(start, bytes)], Duration::from_secs(60));
    BootImage { segments, vector_table: start, results: (RESULT, 4), console: None, time_limit }
}

fn result(ending: Result<Ending, Error>) -> (Stop, u32) {
    let ending = ending.unwrap();
    (ending.stop, u32::from_le_bytes(ending.results.try_into().unwrap()))
}

#[test]
fn programs_are_flashed_over_each_other_and_run() {
    let mut board = board("virtual");
    // From the start of flash twice, after a bootloader, and from RAM.
    for (start, answer) in [(0, 0x0f0f_0f0f), (0, 0xf0f0_f0f0), (0x2_7000, 3), (RAM + 0x1_0000, 4)]
    {
        assert_eq!(result(board.run(program(start, answer))), (Stop::Halted, answer));
    }
}

#[test]
fn each_obstacle_has_its_own_error() {
    let mut link = link();
    let mut obstacle = |chip, selector| attach_to(&mut link, chip, selector, false).unwrap_err();
    assert_eq!(obstacle(CHIP, "virtual:absent"), Error::NoProbe);
    assert!(
        matches!(obstacle(CHIP, "virtual:several"), Error::SeveralProbes(names) if names.len() == 2)
    );
    assert!(matches!(obstacle(CHIP, "virtual:denied"), Error::NoPermission(_)));
    assert!(matches!(obstacle(CHIP, "virtual:unpowered"), Error::NoAnswer(_)));
    assert!(matches!(obstacle(CHIP, "virtaul"), Error::BadSelector { .. }));
    assert!(matches!(obstacle("STM32F407VG", "virtual"), Error::NotTheVirtualChip { .. }));
}

#[test]
fn a_locked_chip_is_erased_only_when_asked() {
    let mut link = link();
    assert_eq!(attach_to(&mut link, CHIP, "virtual:locked", false), Err(Error::Locked));
    assert_eq!(attach_to(&mut link, CHIP, "virtual:locked", true), Ok(Some(Core::M4)));
    assert_eq!(result(link.run(program(0, 7))), (Stop::Halted, 7));
}

#[test]
fn unlocking_is_refused_where_it_would_do_nothing() {
    let refusal = Error::CannotUnlock("STM32F407VG".into());
    assert_eq!(attach_to(&mut link(), "STM32F407VG", "virtual", true), Err(refusal));
}

#[test]
fn a_sleeping_chip_is_attached_under_reset() {
    assert_eq!(result(board("virtual:asleep").run(program(0, 7))), (Stop::Halted, 7));
}

#[test]
fn no_image_reaches_a_vendors_field_or_its_sector() {
    let mut link = link();
    for (name, field) in [
        ("S32K144HAxxxLHx", 0x400),
        ("R7FA2E1A9", 0x400),
        ("R7FA4M1AB", 0x400),
        ("LPC845M301JBD48", 0x2fc),
        ("ADuCM3029", 0x180),
        ("CC2652R", 0x5_7fa8),
        ("RP2040", 0x1000_0100),
        ("RP235x", 0x1000_0000),
    ] {
        let chip = link.describe(name).unwrap();
        let (reserved, [code, _]) = (chip.reserved.unwrap(), chip.memory.unwrap());
        for start in [field, field + 0x20] {
            assert!(
                matches!(reserved.admit(&program(start, 0)), Err(Error::Reserved(..))),
                "{name}"
            );
        }
        assert_eq!(reserved.admit(&program(code.start, 0)), Ok(()), "{name}");
    }
    let behind_a_bootloader = program(0x1_0000, 0);
    assert_eq!(
        link.describe("S32K144HAxxxLHx").unwrap().reserved.unwrap().admit(&behind_a_bootloader),
        Ok(())
    );
}

#[test]
fn the_usual_memory_of_every_chip_avoids_its_reserved_flash() {
    let (mut link, registry) = (link(), probe_rs::config::Registry::from_builtin_families());
    let names = registry.families().iter().flat_map(|family| family.variants.first());
    let chips = Vec::from_iter(names.filter_map(|chip| link.describe(&chip.name).ok()));
    assert!(chips.len() > 150);
    for chip in chips {
        for range in chip.reserved.iter().flat_map(|reserved| &reserved.ranges) {
            let is_apart =
                |used: &std::ops::Range<u32>| used.end <= range.start || range.end <= used.start;
            assert!(chip.memory.iter().flatten().all(is_apart), "{chip:x?}");
        }
    }
}

#[test]
fn a_failed_flash_is_noticed() {
    assert!(
        matches!(board("virtual:dead-flash").run(program(0, 7)), Err(Error::Flash(why)) if why.contains("verif"))
    );
    assert!(matches!(board("virtual").run(program(0xf_f000, 7)), Err(Error::Flash(_))));
}

#[test]
fn a_call_that_fills_the_counter_is_stopped_and_an_old_count_is_not_held_against_one() {
    const DWT_CYCCNT: u32 = 0xe000_1004;
    let stop_after = |first_count: u32| {
        let words = [
            [RAM + 0x3_0000, 0x31, 0, 0],
            [
                0x4a06_4905, // ldr r1, =DWT_CYCCNT; ldr r2, =first_count
                0x0a48_600a, // str r2, [r1]; lsrs r0, r1, #9
                0xd1fd_3801, // loop: subs r0, #1; bne loop
                0x0a48_6009, // str r1, [r1], which is a high count; lsrs r0, r1, #9
            ],
            [0xd1fd_3801, 0xe7fd_be00, DWT_CYCCNT, first_count], // that loop again; bkpt
            // The start: it sets TRCENA in DEMCR, and branches to the above.
            [0x4a02_4901, 0xe7eb_600a, 0xe000_edfc, 1 << 24],
        ];
        let bytes = Vec::from_iter(words.concat().into_iter().flat_map(u32::to_le_bytes));
        board("virtual")
            .run(BootImage { segments: vec![(0, bytes)], ..program(0, 0) })
            .unwrap()
            .stop
    };
    assert_eq!([0, 0xf000_0000].map(stop_after), [Stop::CounterFull, Stop::Halted]);
}

#[test]
fn a_run_that_goes_wrong_is_told_apart_and_the_next_one_works() {
    let in_loop = |pc| (0x16..=0x18).contains(&pc);
    for selector in ["virtual:fault", "virtual:lock-up", "virtual:hang", "virtual:stale"] {
        let mut board = board(selector);
        assert_eq!(result(board.run(program(0, 101))), (Stop::Halted, 101));
        let time_limit = Duration::from_secs(if selector == "virtual:hang" { 0 } else { 60 });
        let ending = board.run(BootImage { time_limit, ..program(0, 102) }).unwrap();
        match (selector, ending.pc, result(Ok(ending))) {
            ("virtual:fault", _, (Stop::Halted, pc))
            | ("virtual:lock-up", pc, (Stop::LockedUp, _))
            | ("virtual:hang", pc, (Stop::TimedOut, _)) => {
                assert!(in_loop(pc), "{selector}: {pc:#x}")
            }
            // Only the firmware's token can show that these are not the new results.
            ("virtual:stale", _, (Stop::Halted, 101)) => {}
            other => panic!("{other:?}"),
        }
        assert_eq!(result(board.run(program(0, 103))), (Stop::Halted, 103), "{selector}");
    }
}

#[test]
fn a_lost_probe_is_not_taken_for_a_failed_flash() {
    let mut board = board("virtual:lost");
    assert_eq!(result(board.run(program(0, 1))), (Stop::Halted, 1));
    for answer in [2, 3] {
        assert!(matches!(board.run(program(0, answer)), Err(Error::Lost(_))));
    }
}

#[test]
fn results_are_read_up_to_the_end_of_ram() {
    let ending = board("virtual")
        .run(BootImage { results: (RAM + 0x3_ff00, 1024), ..program(0, 1) })
        .unwrap();
    assert_eq!(ending.results.len(), 256);
}

#[test]
fn chips_get_the_memory_that_they_boot_from() {
    let mut link = link();
    let kib = |start: u32, size: u32| start..start + 1024 * size;
    for (name, least_core, code, data) in [
        ("nrf52840", Core::M4, kib(0, 1024), kib(RAM, 256)),
        ("STM32F407VG", Core::M4, kib(0x0800_0000, 1024), kib(RAM, 128)),
        ("STM32F103C8", Core::M3, kib(0x0800_0000, 64), kib(RAM, 20)),
        ("STM32L031K6", Core::M0Plus, kib(0x0800_0000, 32), kib(RAM, 8)),
        ("RP2040", Core::M0Plus, kib(RAM, 132), kib(RAM + 132 * 1024, 132)),
    ] {
        let chip = link.describe(name).unwrap();
        assert_eq!((chip.least_core, chip.memory), (least_core, Some([code, data])), "{name}");
    }
}

#[test]
fn other_names_are_refused_with_suggestions() {
    let mut link = link();
    for typed in ["nrf52480", "nRF52840_xxAB", "nrf5284O"] {
        assert!(
            matches!(link.describe(typed), Err(Error::UnknownChip { nearest, .. }) if nearest.contains(&CHIP.into())),
            "{typed}"
        );
    }
    assert!(matches!(link.describe("fe310-g002"), Err(Error::NotCortexM(_))));
}
