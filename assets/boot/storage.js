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

function realStorage() {
  try {
    localStorage.getItem("battlecalc/game");
    return localStorage;
  } catch (denied) {
    return null;
  }
}
