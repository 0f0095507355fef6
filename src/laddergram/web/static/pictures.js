// An edit in a book leaves its cover and the other days' thumbnails as they were. A request names those that the page
// has, and if they are still right, the answer comes without them. See documents/previews.py.

export const markOf = (page) => page.querySelector("[data-pictures]")?.dataset.pictures ?? "";
export const picturesLeftOut = (page) => [...page.querySelectorAll("#viewer img:not([src])")];

export function takePictures(fresh, old) {
  for (const picture of picturesLeftOut(fresh)) picture.setAttribute("src", old.getElementById(picture.id).getAttribute("src"));
}
