"""Preflight: would a print shop take this PDF, whoever made it?"""
