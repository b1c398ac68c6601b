/** What every page does besides showing widgets. */
