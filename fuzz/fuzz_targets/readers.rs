#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| number_wheel::fuzz::readers(bytes));
