//! Loads and stores.

use armagnac::core::MonitorState;

use super::cpu::Cpu;
use crate::decode::{Data, PC, Transfer};
use crate::{FaultKind, system};
use scruple_targets::InstructionSet;

impl Cpu {
    #[inline(always)]
    pub fn load(&mut self, address: u32, bytes: u8) -> Result<u32, FaultKind> {
        match self.memory.read(address, bytes.into()) {
            Ok(&[a, b, c, d]) => Ok(u32::from_le_bytes([a, b, c, d])),
            Ok(&[a, b]) => Ok(u16::from_le_bytes([a, b]).into()),
            Ok(&[a]) => Ok(a.into()),
            _ => self.load_device(address, bytes),
        }
    }

    #[inline(always)]
    pub fn store(&mut self, address: u32, bytes: u8, value: u32) -> Result<(), FaultKind> {
        let stored = match bytes {
            4 => self.memory.store(address, value.to_le_bytes()),
            2 => self.memory.store(address, (value as u16).to_le_bytes()),
            _ => self.memory.store(address, [value as u8]),
        };
        stored.map_or_else(|| self.store_device(address, bytes, value), Ok)
    }

    #[cold]
    fn load_device(&mut self, address: u32, bytes: u8) -> Result<u32, FaultKind> {
        if !system::ADDRESSES.contains(&address) {
            let peripherals = self.peripherals.as_mut().filter(|_| bytes == 4);
            return peripherals
                .and_then(|devices| devices.read(address))
                .ok_or(FaultKind::BadRead { address });
        }
        let (shift, mask) = byte_lanes(address, bytes);
        Ok((self.system.read(address & !3, self.cycles) & mask) >> shift)
    }

    #[cold]
    fn store_device(&mut self, address: u32, bytes: u8, value: u32) -> Result<(), FaultKind> {
        if !system::ADDRESSES.contains(&address) {
            let peripherals = self.peripherals.as_mut().filter(|_| bytes == 4);
            let taken =
                peripherals.and_then(|devices| devices.write(address, value, &mut self.memory));
            return taken.ok_or(FaultKind::BadWrite { address });
        }
        let (shift, mask) = byte_lanes(address, bytes);
        let kept = if bytes == 4 { 0 } else { self.system.read(address & !3, self.cycles) & !mask };
        self.system.write(address & !3, kept | value << shift & mask, self.cycles);
        self.schedule_exception();
        Ok(())
    }

    /// Executes a load or store and returns its address. What it loads into the program counter is
    /// left in the engine's copy.
    #[inline(always)]
    pub fn transfer(&mut self, transfer: &Transfer) -> Result<u32, FaultKind> {
        let &Transfer { load, data, bytes, .. } = transfer;
        let mut base = self.get(transfer.base);
        if transfer.base == PC && transfer.index.is_none() {
            base &= !3;
        }
        let index = transfer.index.map_or(0, |index| self.get(index) << transfer.shift);
        let address = base.wrapping_add_signed(transfer.offset.into()).wrapping_add(index);
        if address & (u32::from(bytes.min(4)) - 1) != 0
            && (matches!(
                self.core.architecture(),
                InstructionSet::V6M | InstructionSet::V8MBaseline
            ) || !matches!(data, Data::One { .. } | Data::BranchOffset))
        {
            return Err(FaultKind::Unaligned { address });
        }

        match data {
            Data::One { register, signed: true } => {
                let unused = 32 - 8 * bytes;
                let value = (self.load(address, bytes)? << unused) as i32 >> unused;
                self.set(register, value as u32);
            }
            Data::One { register, .. } => self.move_register(load, register, address, bytes)?,
            Data::Pair(first, second) => {
                self.move_register(load, first, address, 4)?;
                self.move_register(load, second, address.wrapping_add(4), 4)?;
            }
            Data::List(mut registers) => {
                let mut next = address;
                while registers != 0 {
                    self.move_register(load, registers.trailing_zeros() as u8, next, 4)?;
                    registers &= registers - 1;
                    next = next.wrapping_add(4);
                }
            }
            Data::Floating { first, count } => {
                for index in 0..count {
                    self.move_register(
                        load,
                        first + index,
                        address.wrapping_add(4 * u32::from(index)),
                        4,
                    )?;
                }
            }
            Data::Exclusive { register, status } => {
                self.exclusive(load, register, status, address, bytes)?
            }
            Data::BranchOffset => {
                let offset = self.load(address, bytes)?;
                self.set(PC, self.get(PC).wrapping_add(2 * offset) | 1);
            }
        }
        if let Some(step) = transfer.writeback {
            self.set(transfer.base, base.wrapping_add_signed(step.into()));
        }
        Ok(address)
    }

    #[inline(always)]
    fn move_register(
        &mut self,
        load: bool,
        register: u8,
        address: u32,
        bytes: u8,
    ) -> Result<(), FaultKind> {
        if load {
            self.load(address, bytes).map(|value| self.set(register, value))
        } else {
            self.store(address, bytes, self.get(register))
        }
    }

    #[cold]
    fn exclusive(
        &mut self,
        load: bool,
        register: u8,
        status: u8,
        address: u32,
        bytes: u8,
    ) -> Result<(), FaultKind> {
        let state =
            if load { MonitorState::ExclusiveAccess { address } } else { MonitorState::OpenAccess };
        let was_reserved = std::mem::replace(&mut self.engine.local_monitor.state, state)
            != MonitorState::OpenAccess;
        if load || was_reserved {
            self.move_register(load, register, address, bytes)?;
        }
        if !load {
            self.set(status, (!was_reserved).into());
        }
        Ok(())
    }
}

/// Where in its word an access lies, as a shift and a mask.
fn byte_lanes(address: u32, bytes: u8) -> (u32, u32) {
    let shift = 8 * (address & 3);
    (shift, u32::MAX >> (32 - 8 * bytes) << shift)
}
