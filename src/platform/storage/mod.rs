//! Where stored data lives.
