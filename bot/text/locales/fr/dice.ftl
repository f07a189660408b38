dice-not-a-sum = « { $text } » n’est pas une somme de dés et de nombres. Écris par exemple 2d6+3.
