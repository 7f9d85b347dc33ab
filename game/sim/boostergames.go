package sim

var boosterGames = []boosterGame{}
