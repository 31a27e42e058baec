package web

import (
	"net/netip"
	"net/url"

	"meaculpa/game"
	pages "meaculpa/views/expedition"
)

func (d *Door) sharePage(r *request) error {
	token, err := d.Expeditions.ViewerToken(r.ctx, r.user, r.id("id"))
	if err != nil {
		return err
	}
	link := ""
	if token != "" {
		link = r.absolute(watchPrefix + token)
	}
	return r.render(pages.Share(r.id("id"), link, isLoopback(link)))
}

func isLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return ip.IsLoopback() || parsed.Hostname() == "localhost"
}

func (d *Door) share(r *request) error {
	return r.then(d.Expeditions.Share(r.ctx, r.user, r.id("id"), true), r.at("/compartir"))
}

func (d *Door) revoke(r *request) error {
	return r.thenSay(d.Expeditions.Share(r.ctx, r.user, r.id("id"), false), r.at("/compartir"), game.Say("El enlace ya no funciona."))
}

func (d *Door) watchPage(r *request) error {
	if isViewersUpdate(r) {
		return d.sendSharedDrawing(r)
	}
	view, err := d.Expeditions.Watch(r.ctx, r.param("token"))
	if err != nil {
		return err
	}
	if !r.fromBoard() {
		return r.render(pages.Watch(view, watchPrefix+r.param("token")))
	}
	r.markBoard()
	return r.render(pages.Watched(view, watchPrefix+r.param("token"), true))
}
