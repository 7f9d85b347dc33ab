package window

// followPictures gives the renderer the real cards' images whenever they, or the wish for them, have changed.
func (w *window) followPictures() {
	edition, album := w.env.Pictures.Status().Edition, w.env.Pictures.Album()
	if w.env.Settings.Get().OurArtOnly || album == nil {
		edition, album = 0, nil
	}
	if edition != w.edition {
		w.edition, w.stale = edition, true
		w.renderer.SetAlbum(album)
	}
}
