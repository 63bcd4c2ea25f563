// What this phone remembers. Storage can be forbidden or full, and then it lasts until the page is closed.

function storage(area) {
  return {
    read(name, usual) {
      try {
        return JSON.parse(window[area].getItem(name)) ?? usual;
      } catch {
        return usual;
      }
    },
    write(name, value) {
      try {
        window[area].setItem(name, JSON.stringify(value));
      } catch {
        // See above.
      }
    },
  };
}

export const forGood = storage("localStorage");
export const forThisTab = storage("sessionStorage");
