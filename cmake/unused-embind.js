// Embind registers every built-in type at start-up, which links the JavaScript that converts it. No binding takes or
// gives a wide string or a 64-bit integer, so this Emscripten library leaves those two unregistered.
addToLibrary({
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: (_type, _charSize, _name) => {},
  _embind_register_bigint__deps: [],
  _embind_register_bigint: (_type, _name, _size, _min, _max) => {},
});
