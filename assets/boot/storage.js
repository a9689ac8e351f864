// The browser's storage, and a stand-in for where that is denied.

function memoryStorage() {
  var items = new Map();
  return {
    get length() { return items.size; },
    key: function (index) { return Array.from(items.keys())[index]; },
    getItem: function (key) { return items.has(key) ? items.get(key) : null; },
    setItem: function (key, value) { items.set(key, value); },
    removeItem: function (key) { items.delete(key); },
  };
}

// name is "localStorage" or "sessionStorage". Even looking one up may throw.
function realStorage(name) {
  try {
    window[name].getItem("battlecalc2/game");
    return window[name];
  } catch (denied) {
    return null;
  }
}
