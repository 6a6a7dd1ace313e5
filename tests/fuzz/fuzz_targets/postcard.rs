#![no_main]

use postcard::CardData;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = CardData::from_bytes(bytes);
    // The fuzzer would never guess a checksum.
    let mut sealed = [b"P4\x01", bytes].concat();
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    if let Ok(data) = CardData::from_bytes(&sealed) {
        assert_eq!(CardData::from_bytes(&data.to_bytes()), Ok(data));
    }
});
