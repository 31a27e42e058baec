package web

const discordReturnPath = "/login/discord/vuelta"
