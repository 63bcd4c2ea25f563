"""Reads people's own lists in three steps: a file to rows, rows to a column, and the column to answers.

files, text_rows, json_rows   make tables of rows, for packs and for Jalapeños
columns, names                choose the cells that hold the words
answers                       tidies them, and says what was left out
process                       runs all that in a child process
"""
