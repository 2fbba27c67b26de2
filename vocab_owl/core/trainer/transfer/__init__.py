"""Records that leave or arrive: the .ielts folder, exports, imports and erasure."""
