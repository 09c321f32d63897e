# Checks the orders of species.cjs, from standard input, and ends well whatever it finds.
while (<STDIN>) {
  print "Line $. : Unknown command.\n" unless /^\s*(;|$|STA|END|PRO|BUI|RES)/i;
}
