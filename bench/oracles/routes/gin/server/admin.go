package server

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

const adminPath = "/admin"

func adminGroup(engine *gin.Engine) *gin.RouterGroup {
	group := engine.Group(adminPath)
	group.Use(requireToken)
	return group
}

func startRecall(c *gin.Context) {
	c.Status(http.StatusAccepted)
}

func mileage(c *gin.Context) {
	c.JSON(http.StatusOK, gin.H{"year": c.Param("year")})
}
