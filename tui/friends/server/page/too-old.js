// Tells the guest if the table has not started. This file must run in the oldest browsers.
window.addEventListener("load", function () {
  document.getElementById("too-old").hidden = document.body.className.indexOf("can-play") >= 0;
});
